import type { DebugProtocol as Dap } from "@vscode/debugprotocol";
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { build, rally, scenario } from "./editor";

scenario("variables open, and can be changed", async (editor) => {
  await editor.stopAt("ball.x += ball.dx");
  const ball = await editor.variable(await editor.scope("Globals"), "ball");
  assert.equal(ball.type, "struct Ball");
  const { variablesReference } = ball;
  assert.equal((await editor.variable(variablesReference, "dx")).evaluateName, "ball.dx");
  const set = await editor.setVariableRequest({ variablesReference, name: "x", value: "60 + 40" });
  assert.equal(set.body.value, "100");
  await editor.ask("setExpression", { expression: "ball.dx", value: "-3" });
  await editor.go("next");
  assert.equal(await editor.value("ball.x"), "97");
  await assert.rejects(
    editor.setVariableRequest({
      variablesReference: await editor.scope("Globals"),
      name: "lives",
      value: "999",
    }),
    /999/,
  );
});

scenario("statics that share a name are edited apart", async (editor) => {
  const folder = editor.copy("rally");
  for (const file of ["one.c", "two.c"]) {
    writeFileSync(path.join(folder, file), "static volatile char lap = 1;\n");
  }
  build(folder);
  await editor.open({ rom: path.join(folder, "chips") });
  await editor.setFunctionBreakpointsRequest({ breakpoints: [{ name: "main" }] });
  await editor.go("configurationDone");
  const variablesReference = await editor.scope("Globals");
  await editor.setVariableRequest({ variablesReference, name: "two::lap", value: "5" });
  assert.deepEqual([await editor.value("one::lap"), await editor.value("two::lap")], ["1", "5"]);
  await assert.rejects(editor.value("lap"), /may be one::lap or two::lap/);
});

scenario("what a local hides is offered under no expression", async (editor) => {
  const folder = editor.copy("rally");
  writeFileSync(
    path.join(folder, "main.c"),
    `char lap[2], goal;
     void main(void) {
       volatile char i = 1, lap[2] = {2, 3};
       goal = i + lap[1];
       for (;;) {}
     }`,
  );
  build(folder);
  await editor.open({ rom: path.join(folder, "chips") });
  await editor.mark(path.join(folder, "main.c"), { line: 4 });
  await editor.go("configurationDone");
  const find = async (scope: string, name: string) =>
    editor.variable(await editor.scope(scope), name);
  const element = async (scope: string) =>
    editor.variable((await find(scope, "lap")).variablesReference, "[1]");
  const offered = [
    await find("Locals", "i"),
    await element("Locals"),
    await find("Globals", "goal"),
    await find("Registers", "af'"),
  ];
  assert.deepEqual(
    offered.map((each) => each.evaluateName),
    ["i", "lap[1]", "goal", "af'"],
  );
  for (const hidden of [await find("Registers", "i"), await element("Globals")]) {
    assert.equal(hidden.evaluateName, undefined, hidden.name);
  }
});

scenario("each frame has its own locals", async (editor) => {
  await editor.stopAt("bat->y = y", "speed == 8");
  const speed = await editor.variable(await editor.scope("Locals"), "speed");
  assert.match(speed.value, /^8\b/);
  const outer = (await editor.stack()).find(({ name }) => name === "play_frame");
  assert.ok(outer);
  await editor.variable(await editor.scope("Locals", outer.id), "owed");
  assert.match(await editor.value("owed", "hover", outer.id), /^\d+/);
  await assert.rejects(editor.value("owed", "hover"), /owed/);
});

scenario("registers and flags can be changed", async (editor) => {
  await editor.stopAt("ball.x += ball.dx");
  const registers = await editor.scope("Registers");
  const flags = await editor.scope("Flags");
  await editor.setVariableRequest({ variablesReference: registers, name: "af", value: "$1200" });
  await editor.setVariableRequest({ variablesReference: flags, name: "zf", value: "1" });
  assert.equal((await editor.variable(registers, "af")).value, "$1240");
  assert.equal((await editor.variable(flags, "cf")).value, "0");
  await assert.rejects(
    editor.setVariableRequest({ variablesReference: registers, name: "a", value: "256" }),
    /cannot hold/,
  );
});

scenario("only the console runs commands", async (editor) => {
  await editor.stopAt("ball.x += ball.dx");
  assert.match(await editor.value("calls", "repl"), /move_ball at court\.c/);
  assert.equal(await editor.value("ball.dx", "repl"), "-1");
  const time = await editor.number("t");
  await assert.rejects(editor.value("backframe", "hover"));
  await editor.value("c", "watch");
  assert.equal(await editor.number("t"), time);
});

scenario("memory", async (editor) => {
  await editor.stopAt("ball.x += ball.dx");
  const read = (memoryReference: string, count: number, offset = 0) =>
    editor.ask<Dap.ReadMemoryResponse>("readMemory", { memoryReference, count, offset });
  const chip = readFileSync(path.join(rally.rom, "rally.6e"));
  for (const count of [0, 1, 2, 3, 1000]) {
    assert.equal((await read("0x0", count, 5))?.data, chip.toString("base64", 5, 5 + count));
  }
  assert.equal((await read("0xFFFE", 10))?.unreadableBytes, 8);
  const data = Buffer.from([0xfb, 0xff, 0, 4]).toString("base64");
  await editor.ask("writeMemory", { memoryReference: "0x4000", offset: 1, data });
  assert.equal((await read("0x4001", 4))?.data, data);
  await assert.rejects(editor.ask("writeMemory", { memoryReference: "0x0", data }), /neither RAM/);
});

scenario("disassembly, round PC and past the ends of memory", async (editor) => {
  const { frame } = await editor.stopAt("ball.x += ball.dx");
  const list = async (
    memoryReference: unknown,
    instructionOffset: number,
    instructionCount: number,
  ) =>
    (
      await editor.ask<Dap.DisassembleResponse>("disassemble", {
        memoryReference,
        instructionOffset,
        instructionCount,
      })
    )?.instructions ?? [];
  const round = await list(frame.instructionPointerReference, -50, 100);
  assert.equal(round.length, 100);
  assert.equal(round[50]?.address, frame.instructionPointerReference);
  assert.deepEqual([round[50]?.line, round[50]?.location?.name], [frame.line, "court.c"]);
  assert.deepEqual(await list(frame.instructionPointerReference, 3, 2), round.slice(53, 55));
  const start = await list("0x0000", -2, 3);
  assert.deepEqual(
    start.map(({ instruction }) => instruction),
    ["", "", "di"],
  );
  assert.equal((await list("0xFFFF", 0, 5)).length, 5);
});
