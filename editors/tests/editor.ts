// Microsoft's test client, with every message from the adapter held to the protocol's schema.
import { DebugClient } from "@vscode/debugadapter-testsupport";
import type { DebugProtocol as Dap } from "@vscode/debugprotocol";
import Ajv from "ajv-draft-04";
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { test } from "node:test";
import { court, lineOf, root } from "./sources";

export const waka = process.env.WAKA ?? "waka";
export const rally = { rom: path.join(root, "roms/rally/chips") };
export const thread = { threadId: 1 };

const schema = new Ajv({ strict: false, validateFormats: false }).addSchema(
  JSON.parse(readFileSync(process.env.WAKA_DAP_SCHEMA ?? "", "utf8")) as object,
  "dap",
);

type Message = Partial<Dap.Response & Dap.Event>;

/** What is wrong with a message, if anything. */
export function schemaFault(message: Message): string | undefined {
  const name = message.event ?? (message.success ? message.command : "error") ?? "";
  const kind = message.event ? "Event" : "Response";
  const definition = name.charAt(0).toUpperCase() + name.slice(1) + kind;
  const validate = schema.getSchema(`dap#/definitions/${definition}`);
  if (!validate) return `the protocol has no ${definition}`;
  return validate(message) ? undefined : `${definition}: ${schema.errorsText(validate.errors)}`;
}

export function build(folder: string): void {
  execFileSync("python3", [path.join(root, "roms/tools/build.py"), folder]);
}

export type Stop = Dap.StoppedEvent["body"] & { frame: Dap.StackFrame };

export class Editor extends DebugClient {
  readonly folder = mkdtempSync(path.join(tmpdir(), "waka-dap-"));
  readonly adapter;
  readonly exit;
  output = "";
  private readonly written: Buffer[] = [];

  constructor(options: string[], environment: NodeJS.ProcessEnv) {
    super(waka, "dap", "waka");
    this.defaultTimeout = 60_000;
    this.adapter = spawn(waka, ["dap", ...options], {
      cwd: this.folder,
      env: {
        ...process.env,
        XDG_CONFIG_HOME: this.folder,
        XDG_DATA_HOME: this.folder,
        ...environment,
      },
    });
    this.exit = once(this.adapter, "close");
    this.adapter.stderr.resume();
    this.adapter.stdout.on("data", (bytes: Buffer) => this.written.push(bytes));
    this.connect(this.adapter.stdout, this.adapter.stdin);
    this.on("output", (event: Dap.OutputEvent) => (this.output += event.body.output));
  }

  /** A copy of one of the samples. */
  copy(sample: string): string {
    const folder = path.join(this.folder, "my games", sample);
    cpSync(path.join(root, "roms", sample), folder, { recursive: true });
    return folder;
  }

  async ask<Answer extends Dap.Response>(command: string, args?: object): Promise<Answer["body"]> {
    return (await this.send(command, args)).body as unknown;
  }

  async event<Kind extends Dap.Event>(name: string): Promise<Kind["body"]> {
    const [event] = (await once(this, name)) as [Kind];
    return event.body as unknown;
  }

  /** Launches. The program starts at `configurationDone`. */
  async open(configuration: object): Promise<void> {
    await Promise.all([this.event("initialized"), this.initializeRequest()]);
    await this.launchRequest(configuration);
  }

  /** Sends a request, and waits for the stop that follows. */
  async go(command: string, args: object = thread): Promise<Stop> {
    const [stop] = await Promise.all([
      this.event<Dap.StoppedEvent>("stopped"),
      this.send(command, args),
    ]);
    const [frame] = await this.stack();
    assert.ok(frame);
    return { ...stop, frame };
  }

  async stack(): Promise<Dap.StackFrame[]> {
    return (await this.stackTraceRequest(thread)).body.stackFrames;
  }

  async mark(file: string, ...breakpoints: Dap.SourceBreakpoint[]): Promise<Dap.Breakpoint[]> {
    return (await this.setBreakpointsRequest({ source: { path: file }, breakpoints })).body
      .breakpoints;
  }

  /** Launches Rally, and runs to the line of court.c that holds the text. */
  async stopAt(text: string, condition?: string): Promise<Stop> {
    await this.open(rally);
    await this.mark(court, { line: lineOf(court, text), condition });
    return this.go("configurationDone");
  }

  async value(expression: string, context = "watch", frameId?: number): Promise<string> {
    return (await this.evaluateRequest({ expression, context, frameId })).body.result;
  }

  /** The value of an expression that is not a lone variable, which is shown as "$2A  42". */
  async number(expression: string): Promise<number> {
    return Number(/-?\d+$/.exec(await this.value(`0 + ${expression}`))?.[0]);
  }

  async scope(name: string, frameId = 1): Promise<number> {
    const { scopes } = (await this.scopesRequest({ frameId })).body;
    const scope = scopes.find((each) => each.name === name);
    assert.ok(scope, name);
    return scope.variablesReference;
  }

  async variable(variablesReference: number, name: string): Promise<Dap.Variable> {
    const { variables } = (await this.variablesRequest({ variablesReference })).body;
    const variable = variables.find((each) => each.name === name);
    assert.ok(variable, name);
    return variable;
  }

  /** Standard output must be whole messages, numbered in order, and nothing else. */
  checkOutput(): void {
    let rest = Buffer.concat(this.written);
    for (let seq = 1; rest.length > 0; seq++) {
      const header = /^Content-Length: (\d+)\r\n\r\n/.exec(rest.toString("latin1", 0, 40));
      assert.ok(header, `not a message: ${rest.toString("utf8", 0, 80)}`);
      const end = header[0].length + Number(header[1]);
      const text = new TextDecoder("utf-8", { fatal: true }).decode(
        rest.subarray(header[0].length, end),
      );
      const message = JSON.parse(text) as Message;
      assert.equal(schemaFault(message), undefined, text);
      assert.equal(message.seq, seq);
      assert.doesNotMatch(text, /internal error/);
      rest = rest.subarray(end);
    }
  }
}

/** A test with an adapter of its own, which must then leave cleanly. */
export function scenario(
  name: string,
  body: (editor: Editor) => Promise<void>,
  options = ["--headless"],
  environment: NodeJS.ProcessEnv = {},
): void {
  test(name, { timeout: 90_000 }, async (context) => {
    const editor = new Editor(options, environment);
    context.after(() => {
      editor.adapter.kill("SIGKILL");
      rmSync(editor.folder, { recursive: true });
    });
    await body(editor);
    if (editor.adapter.stdin.writable) await editor.disconnectRequest();
    assert.deepEqual(await editor.exit, [0, null]);
    editor.checkOutput();
  });
}
