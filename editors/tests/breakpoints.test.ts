import type { DebugProtocol as Dap } from "@vscode/debugprotocol";
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { build, rally, scenario } from "./editor";
import { court, lineOf, root } from "./sources";

const moving = lineOf(court, "ball.x += ball.dx");

scenario("the test client's own check of a line breakpoint", async (editor) => {
  await editor.hitBreakpoint(rally, { path: court, line: moving });
});

scenario("a breakpoint moves to the next line with code, or says why it cannot", async (editor) => {
  await editor.open(rally);
  const [moved, past, wrong] = await editor.mark(
    court,
    { line: lineOf(court, "This is all the opponent's thinking") },
    { line: 9999 },
    { line: moving, condition: "nonsense > 1" },
  );
  assert.equal(moved?.line, lineOf(court, "move_bat(&opponent"));
  assert.deepEqual([moved.verified, past?.verified, wrong?.verified], [true, false, false]);
  assert.match(past?.message ?? "", /no code at or after/);
  assert.match(wrong?.message ?? "", /nonsense/);
  const stop = await editor.go("configurationDone");
  assert.deepEqual(
    [stop.reason, stop.hitBreakpointIds, stop.frame.line],
    ["breakpoint", [moved.id], moved.line],
  );
});

scenario("another program's file of the same name has no code here", async (editor) => {
  await editor.open(rally);
  const [other] = await editor.mark(path.join(editor.copy("rally"), "court.c"), { line: moving });
  assert.equal(other?.verified, false);
});

scenario("a breakpoint set before the launch is placed by it", async (editor) => {
  await editor.initializeRequest();
  const [early] = await editor.mark(court, { line: moving });
  assert.equal(early?.verified, false);
  await editor.configurationDoneRequest();
  const [{ breakpoint }, stop] = await Promise.all([
    editor.event<Dap.BreakpointEvent>("breakpoint"),
    editor.go("launch", rally),
  ]);
  assert.deepEqual([breakpoint.id, breakpoint.verified, stop.frame.line], [early.id, true, moving]);
});

scenario("a condition sees C variables", async (editor) => {
  await editor.stopAt("ball.x += ball.dx", "ball.x == 150");
  assert.equal(await editor.number("ball.x"), 150);
});

scenario("a function breakpoint", async (editor) => {
  await editor.open(rally);
  const { body } = await editor.setFunctionBreakpointsRequest({
    breakpoints: [{ name: "move_bat", condition: "speed == 8" }, { name: "absent" }],
  });
  assert.deepEqual(
    body.breakpoints.map((each) => each.verified),
    [true, false],
  );
  const stop = await editor.go("configurationDone");
  assert.equal(stop.reason, "function breakpoint");
  assert.deepEqual(
    (await editor.stack()).slice(0, 2).map((frame) => frame.name),
    ["move_bat", "step"],
  );
});

scenario("instruction breakpoints, from the very first instruction", async (editor) => {
  await editor.open(rally);
  const set = (instructionReference: string, offset: number) =>
    editor.ask("setInstructionBreakpoints", { breakpoints: [{ instructionReference, offset }] });
  await set("0x0000", 0);
  const first = await editor.go("configurationDone");
  assert.deepEqual(
    [first.reason, first.frame.instructionPointerReference],
    ["instruction breakpoint", "0x0000"],
  );
  const serve = await editor.number("_serve");
  await set(String(serve + 2), -2);
  assert.equal(Number((await editor.go("continue")).frame.instructionPointerReference), serve);
});

scenario("a data breakpoint, forwards and backwards", async (editor) => {
  await editor.stopAt("ball.x += ball.dx");
  await editor.mark(court);
  const { variablesReference } = await editor.variable(await editor.scope("Globals"), "ball");
  const { dataId } = (await editor.dataBreakpointInfoRequest({ variablesReference, name: "dx" }))
    .body;
  assert.equal(dataId, "ball.dx");
  await editor.setDataBreakpointsRequest({ breakpoints: [{ dataId, accessType: "write" }] });
  assert.equal((await editor.go("continue")).reason, "data breakpoint");
  assert.equal(await editor.number("ball.dx"), 1);
  const back = await editor.go("reverseContinue");
  assert.deepEqual([back.reason, back.frame.name], ["data breakpoint", "serve"]);
  assert.equal(await editor.number("ball.dx"), -1);

  const register = await editor.dataBreakpointInfoRequest({
    variablesReference: await editor.scope("Registers"),
    name: "hl",
  });
  assert.equal(register.body.dataId, null);
});

scenario("a log point writes once each time, and does not stop", async (editor) => {
  await editor.open(rally);
  await editor.mark(
    court,
    { line: moving, condition: "ball.x < 103", logMessage: "x={ball.x}, half={ball.x / 2}" },
    { line: moving, condition: "ball.x == 100" },
  );
  await editor.go("configurationDone");
  assert.equal(editor.output, "x=102, half=51\nx=101, half=50\nx=100, half=50\n");
  const [unclosed] = await editor.mark(court, { line: moving, logMessage: "{ball.x" });
  assert.equal(unclosed?.verified, false);
});

scenario("the watchdog is an exception", async (editor) => {
  await editor.open({ ...rally, stopOnEntry: true });
  await editor.setExceptionBreakpointsRequest({ filters: ["watchdog"] });
  await editor.go("configurationDone");
  await editor.value("patch 0 $18 $FE", "repl");
  const stop = await editor.go("continue");
  assert.equal(stop.reason, "exception");
  assert.match(stop.description ?? "", /watchdog/);
});

scenario("restart reloads the build, and the breakpoints follow it", async (editor) => {
  const folder = editor.copy("rally");
  const file = path.join(folder, "court.c");
  build(folder);
  await editor.open({ rom: path.join(folder, "chips") });
  await editor.mark(file, { line: moving });
  const before = await editor.go("configurationDone");
  assert.equal(await editor.number("ball.dx"), -1);
  writeFileSync(
    file,
    readFileSync(file, "utf8").replace("ball.dx = -1;", "ball.dx = -2; player.reach = 9;"),
  );
  build(folder);
  const after = await editor.go("restart", {});
  assert.equal(after.frame.line, moving);
  assert.notEqual(
    after.frame.instructionPointerReference,
    before.frame.instructionPointerReference,
  );
  assert.equal(await editor.number("ball.dx"), -2);

  await assert.rejects(editor.ask("restart", { arguments: { rom: "./nowhere" } }), /nowhere/);
  assert.equal(await editor.number("ball.dx"), -2);
});

scenario("lines of assembly, and labelled bytes", async (editor) => {
  const file = path.join(root, "roms/swarm/formation.asm");
  await editor.open({ rom: path.join(root, "roms/swarm/chips") });
  const [placed] = await editor.mark(file, { line: lineOf(file, "march:") });
  assert.equal(placed?.verified, true);
  const { frame } = await editor.go("configurationDone");
  assert.deepEqual([frame.name, frame.source?.path, frame.line], ["march", file, placed.line]);
  assert.equal((await editor.variable(await editor.scope("Globals"), "living")).value, "28");
});

scenario("Glimmer's source comes from the adapter", async (editor) => {
  await editor.open({ stopOnEntry: true });
  const { reason, frame } = await editor.go("configurationDone");
  assert.equal(reason, "entry");
  const { source } = frame;
  assert.ok(source?.sourceReference);
  const { content } = (
    await editor.sourceRequest({ source, sourceReference: source.sourceReference })
  ).body;
  const file = path.join(root, "roms/glimmer", source.name ?? "");
  assert.equal(content.trimEnd(), readFileSync(file, "utf8").trimEnd());
  await editor.setBreakpointsRequest({ source, breakpoints: [{ line: frame.line + 1 }] });
  assert.equal((await editor.go("continue")).reason, "breakpoint");
});
