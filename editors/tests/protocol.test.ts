import type { DebugProtocol as Dap } from "@vscode/debugprotocol";
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { rally, scenario, schemaFault, thread, waka } from "./editor";
import { court, lineOf } from "./sources";

const framed = (body: string) => `Content-Length: ${Buffer.byteLength(body)}\r\n\r\n${body}`;

test("the schema refuses what is wrong", () => {
  const event = { seq: 1, type: "event", event: "stopped" };
  assert.equal(schemaFault({ ...event, body: { reason: "step" } }), undefined);
  assert.match(schemaFault({ ...event, body: {} }) ?? "", /reason/);
});

scenario("launch takes the options of run, and writes the same files", async (editor) => {
  const options = ["--frames", "90", "--bus-waits", "off", "--poke", "80:4000=7", "--json"];
  const summary = execFileSync(waka, ["run", rally.rom, ...options, "--dump-ram", "run.ram"], {
    cwd: editor.folder,
  });
  await editor.open({
    ...rally,
    frames: 90,
    busWaits: false,
    poke: ["80:4000=7"],
    json: true,
    args: ["--dump-ram", "dap.ram"],
  });
  const [{ exitCode }] = await Promise.all([
    editor.event<Dap.ExitedEvent>("exited"),
    editor.event("terminated"),
    editor.configurationDoneRequest(),
  ]);
  assert.equal(exitCode, 0);
  assert.equal(editor.output, summary.toString());
  assert.deepEqual(
    readFileSync(path.join(editor.folder, "dap.ram")),
    readFileSync(path.join(editor.folder, "run.ram")),
  );
});

scenario("an output named - stays out of the protocol", async (editor) => {
  await editor.open({ ...rally, frames: 1, trace: "-", dumpRam: "/dev/stdout" });
  await Promise.all([editor.event("terminated"), editor.configurationDoneRequest()]);
});

scenario("a launch that fails says why, and another may follow", async (editor) => {
  await editor.initializeRequest();
  await assert.rejects(editor.ask("launch", { rom: "./nowhere" }), /nowhere/);
  await assert.rejects(editor.ask("launch", { frames: "many" }), /--frames/);
  await assert.rejects(editor.ask("launch", { rom: 3 }), /'rom' must be a string/);
  await assert.rejects(editor.ask("launch", { inputs: "absent.txt" }), /absent\.txt/);
  await assert.rejects(editor.continueRequest(thread), /no program/);
  await editor.ask("launch", { ...rally, stopOnEntri: true });
  await editor.threadsRequest();
  assert.match(editor.output, /'stopOnEntri' is not an option/);
});

scenario("run without debugging ignores breakpoints", async (editor) => {
  await editor.open({ ...rally, frames: 60, noDebug: true, stopOnEntry: true });
  await editor.mark(court, { line: lineOf(court, "ball.x += ball.dx") });
  await Promise.all([editor.event("terminated"), editor.configurationDoneRequest()]);
});

scenario("lines may count from 0", async (editor) => {
  await editor.initializeRequest({ adapterID: "waka", linesStartAt1: false });
  await editor.ask("launch", rally);
  const line = lineOf(court, "ball.y += ball.slope") - 1;
  await editor.mark(court, { line });
  assert.equal((await editor.go("configurationDone")).frame.line, line);
  assert.match(await editor.value("calls", "repl"), new RegExp(`court.c:${line + 1}\\b`));
});

scenario(
  "each malformed or oversized message gets an error, and the next is answered",
  async (editor) => {
    await editor.open(rally);
    for (const [bytes, error] of [
      [framed("{not json"), /not a JSON object/],
      [framed("[1]"), /not a JSON object/],
      [framed(""), /not a JSON object/],
      [framed("{}"), /'seq'/],
      [framed("[".repeat(500_000)), /nested/],
      [framed(`{"x":"${"x".repeat(5_000_000)}"}`), /Content-Length is '5000008'/],
      ["Content-Length: 99999999999999999999999\r\n\r\n", /Content-Length is/],
      ["Content-Length: -1\r\n\r\n", /Content-Length is/],
      ["Hello\r\n\r\n", /no Content-Length/],
      ["x".repeat(300_000), /header does not end/],
    ] as const) {
      editor.output = "";
      editor.adapter.stdin.write(bytes);
      await editor.threadsRequest();
      assert.match(editor.output, error);
    }
  },
);

scenario("wrong arguments are refused by name", async (editor) => {
  await editor.stopAt("ball.x += ball.dx");
  for (const [command, args, error] of [
    ["fly", {}, /no request 'fly'/],
    ["scopes", { frameId: 99 }, /no frame 99/],
    ["variables", { variablesReference: 1e20 }, /variablesReference/],
    ["setBreakpoints", { source: { path: court }, breakpoints: [3] }, /breakpoints/],
    ["readMemory", { memoryReference: "here", count: 1 }, /memoryReference/],
    ["readMemory", { memoryReference: "0", count: -1 }, /count/],
    ["writeMemory", { memoryReference: "0x4000", data: "?" }, /base 64/],
    ["disassemble", { memoryReference: "0", instructionCount: 1e9 }, /instructions/],
    ["evaluate", { expression: "1 +" }, /./],
    ["source", { sourceReference: 99 }, /no source/],
  ] as const) {
    await assert.rejects(editor.ask(command, args), error);
  }
});

scenario("when the editor goes away, the run's files are still written", async (editor) => {
  await editor.open({ ...rally, saveState: "left.state" });
  await editor.configurationDoneRequest();
  editor.adapter.stdin.end("Content-Length: 50\r\n\r\n{");
  await editor.exit;
  assert.match(editor.output, /ended within a message/);
  assert.ok(existsSync(path.join(editor.folder, "left.state")));
});
