import assert from "node:assert/strict";
import { rally, scenario, thread } from "./editor";
import { court, lineOf } from "./sources";

scenario("steps in, over and out", async (editor) => {
  const { frame } = await editor.stopAt("move_bat(&opponent");
  await editor.mark(court);
  const over = await editor.go("next");
  assert.deepEqual([over.reason, over.frame.line], ["step", lineOf(court, "bounced = move_ball")]);
  assert.equal((await editor.go("stepBack")).frame.line, frame.line);
  assert.equal((await editor.go("stepIn")).frame.name, "move_bat");
  assert.deepEqual(
    (await editor.stack()).slice(0, 5).map(({ name }) => name),
    ["move_bat", "step", "play_frame", "play_demo", "main"],
  );
  assert.equal((await editor.go("stepOut")).frame.name, "step");
});

scenario("a step back restores memory", async (editor) => {
  await editor.stopAt("ball.y += ball.slope");
  const x = await editor.number("ball.x");
  assert.equal((await editor.go("stepBack")).frame.line, lineOf(court, "ball.x += ball.dx"));
  assert.equal(await editor.number("ball.x"), x + 1);
});

scenario("steps by instruction, and back", async (editor) => {
  const { frame } = await editor.stopAt("ball.x += ball.dx");
  const time = await editor.number("t");
  const instruction = { ...thread, granularity: "instruction" };
  const next = await editor.go("stepIn", instruction);
  assert.equal(next.frame.line, frame.line);
  assert.notEqual(next.frame.instructionPointerReference, frame.instructionPointerReference);
  await editor.go("stepBack", instruction);
  assert.equal(await editor.number("t"), time);
});

scenario(
  "reverse continue finds each earlier stop, and then says that there is none",
  async (editor) => {
    await editor.stopAt("ball.x += ball.dx");
    const first = await editor.number("t");
    await editor.go("continue");
    const second = await editor.number("t");
    await editor.go("continue");
    for (const time of [second, first]) {
      assert.equal((await editor.go("reverseContinue")).reason, "breakpoint");
      assert.equal(await editor.number("t"), time);
    }
    assert.match((await editor.go("reverseContinue")).description ?? "", /Nothing was found/);
  },
);

scenario("pause stops a run, and a breakpoint can be set during one", async (editor) => {
  await editor.open(rally);
  await editor.configurationDoneRequest();
  assert.equal((await editor.go("pause")).reason, "pause");
  const time = await editor.number("t");
  assert.equal(await editor.number("t"), time);
  await editor.continueRequest(thread);
  const stop = await editor.go("setBreakpoints", {
    source: { path: court },
    breakpoints: [{ line: lineOf(court, "ball.x += ball.dx") }],
  });
  assert.equal(stop.frame.name, "move_ball");
});

scenario("the console's commands move the editor too", async (editor) => {
  await editor.open({ ...rally, stopOnEntry: true });
  await editor.go("configurationDone");
  await editor.go("evaluate", { expression: "frame 30", context: "repl" });
  const frame = await editor.number("frame");
  let continued = 0;
  editor.on("continued", () => continued++);
  await editor.go("evaluate", { expression: "backframe 10", context: "repl" });
  assert.equal(continued, 1);
  assert.equal(await editor.number("frame"), frame - 10);
  await editor.value("break move_ball", "repl");
  const stop = await editor.go("continue");
  assert.deepEqual([stop.reason, stop.frame.name], ["breakpoint", "move_ball"]);
});
