import { join } from "node:path";
import { inflateSync } from "node:zlib";
import { generatedName, generateSet, wakaRun } from "./support/desktop";
import { expect, test, type Visit } from "./support/visit";

// So the page opens at the same moment every time.
test.use({ reducedMotion: "reduce" });

async function command(visit: Visit, line: string): Promise<void> {
  await visit.page.getByLabel("Debugger command").fill(line);
  await visit.page.keyboard.press("Enter");
}

async function pausedAfter(visit: Visit, frames: number): Promise<void> {
  await visit.open();
  await visit.press("Look closer");
  await command(visit, `frame ${frames}`);
  await expect(visit.page.getByRole("log")).toContainText("T-state");
  await expect(visit.button("Run")).toBeVisible();
}

function machine(visit: Visit): Promise<{ time: number; picture: string; registers: unknown }> {
  return visit.page.evaluate(() => ({
    time: waka.stage.cabinet.history(0).now,
    picture: waka.stage.cabinet.picture().join(),
    registers: waka.stage.cabinet.processor(1).registers,
  }));
}

async function makeLink(visit: Visit): Promise<string> {
  await visit.unfold("a link to this moment");
  await visit.press("Copy a link");
  return visit.page.getByLabel("Link to this moment").inputValue();
}

test("the timeline scrubs both ways, by frames and by events", async ({ visit }) => {
  await pausedAfter(visit, 3000);
  const end = await machine(visit);
  const { frame, bands, reversals } = await visit.history();
  expect(bands.map(({ period }) => period)).toEqual(
    expect.arrayContaining(["scatter", "chase", "frightened"]),
  );
  expect(reversals.length).toBeGreaterThan(0);

  const timeline = visit.page.getByLabel("Timeline");
  await timeline.click({ position: { x: 200, y: 10 } });
  const middle = (await visit.history()).frame;
  expect(middle).toBeLessThan(frame - 500);
  await visit.press("Next frame");
  await visit.press("Next frame");
  await visit.press("Previous frame");
  expect((await visit.history()).frame).toBe(middle + 1);
  await visit.press("Previous event");
  await expect(visit.page.locator("#clock")).toHaveText(/scatter|chase|frightened|reverses|death/);
  expect([...bands, ...reversals].map(({ time }) => time)).toContain((await visit.history()).now);
  await visit.screenshot("timeline");
  await timeline.press("End");
  expect(await machine(visit)).toEqual(end);
});

test("a ghost that is clicked explains itself, down to the instruction @both", async ({
  visit,
}) => {
  await pausedAfter(visit, 30);
  const { ghosts } = await visit.game();
  const ghost = ghosts.findLast(({ decision }) => decision);
  const screen = visit.page.locator("#screen");
  const scale = ((await screen.boundingBox())?.width ?? 0) / 272;
  if (!ghost?.decision) throw new Error("no ghost has come to a junction");
  const position = { x: (ghost.x + 24) * scale, y: (ghost.y + 24) * scale };
  await (test.info().project.name === "phone"
    ? screen.tap({ position })
    : screen.click({ position }));
  await expect(visit.page.locator("#decision p")).toHaveText(new RegExp(`^${ghost.name} will `));
  await visit.page.getByLabel("Only this ghost").check();
  await visit.screenshot("decision");

  await visit.press("Go to the instruction");
  expect((await visit.history()).now).toBe(ghost.decision.time);
  const current = visit.page.locator("#listing [aria-current]");
  await expect(current).toContainText(/choose_\w+_done:/);
  await visit.screenshot("code");
  const there = await machine(visit);
  await visit.press("Step back");
  await expect(current).not.toContainText("_done:");
  await visit.press("Step");
  await expect(current).toContainText("_done:");
  expect(await machine(visit)).toEqual(there);

  const address = await visit.figure("PC").innerText();
  await visit.press(`Breakpoint at ${address}`);
  await visit.press("Run");
  await expect(visit.notices).toContainText("Breakpoint 1");
  await expect(visit.figure("PC")).toHaveText(address);
  expect((await visit.history()).now).toBeGreaterThan(there.time);
  await visit.press(/^Remove breakpoint/);
  await visit.press("Run");
  await visit.expectRunning();
});

test("layers and one ghost alone change what is drawn", async ({ visit }) => {
  await pausedAfter(visit, 1);
  const drawn = () =>
    visit.page.locator("#overlay").evaluate((canvas: HTMLCanvasElement) => canvas.toDataURL());
  await visit.unfold("Layers");
  for (const label of [/^Junctions/, /^Paths/, /Only this ghost/]) {
    const before = await drawn();
    await visit.page.getByLabel(label).click();
    await expect.poll(drawn).not.toBe(before);
  }
  await visit.reload();
  await visit.press("Look closer");
  await expect(visit.page.getByLabel(/^Junctions/)).toBeChecked();
});

test("the console runs the debugger's commands, and a long one can be stopped", async ({
  visit,
}) => {
  await pausedAfter(visit, 400);
  const log = visit.page.getByRole("log");
  await command(visit, "reverse write score");
  await expect(log).toContainText(/writes \$\w\w to \$\w{4} score/);
  await command(visit, "sing");
  await expect(log).toContainText("there is no command 'sing'");
  await command(visit, "frame 100000000");
  await visit.press("Pause");
  await expect(visit.button("Run")).toBeVisible();
});

test("a link reproduces a moment of Glimmer, and leaves the visitor's game alone", async ({
  visit,
}) => {
  await pausedAfter(visit, 1000);
  await command(visit, "step 777");
  await expect(visit.button("Run")).toBeVisible();
  const moment = await machine(visit);
  const link = await makeLink(visit);
  expect(link.length).toBeLessThan(4000);

  await visit.press("Play");
  await visit.press("New game");
  await visit.press("Pause");
  const own = await machine(visit);
  await visit.page.goto("about:blank");
  await visit.open(link);
  await expect.poll(() => machine(visit)).toEqual(moment);
  await visit.press("Back to your own");
  expect((await machine(visit)).time).toBe(own.time);

  await visit.page.goto(link.slice(0, -40));
  await expect(visit.page.getByRole("alert")).toContainText("cannot follow the link");
});

test("a link to the user's own set starts at power-on, and waits for that set", async ({
  visit,
}) => {
  const zip = `${generateSet(visit.folder)}.zip`;
  await visit.open();
  await visit.drop(zip);
  await expect(visit.page.getByLabel("Set")).toHaveValue(generatedName);
  await visit.press("New game");
  await visit.waitForPlay();
  await visit.reload();
  await visit.press("Continue");
  await visit.expectRunning();
  await visit.press("Look closer");
  const link = await makeLink(visit);
  const moment = await machine(visit);

  // No chips, and memory that is still blank.
  const replay = Buffer.from(
    new URLSearchParams(link.split("#")[1]).get("moment") ?? "",
    "base64url",
  );
  expect(inflateSync(replay.subarray(18, -4)).filter((byte) => byte !== 0).length).toBeLessThan(
    600,
  );

  await visit.page.evaluate(() => {
    localStorage.clear();
  });
  await visit.page.goto("about:blank");
  await visit.open(link);
  await expect(visit.page.getByRole("alert")).toContainText("Open your own copy");
  await visit.drop(zip);
  await expect.poll(() => machine(visit)).toEqual(moment);
});

test("a link to a set's loaded state is refused, and the advice works", async ({ visit }) => {
  const zip = `${generateSet(visit.folder)}.zip`;
  wakaRun(visit.folder, zip, "--start-level", "2", "--frames", "600", "--save-state", "a.state");
  await visit.open();
  await visit.drop(zip);
  await expect(visit.page.getByLabel("Set")).toHaveValue(generatedName);
  await visit.drop(join(visit.folder, "a.state"));
  await expect(visit.figure("Level")).toHaveText("2");
  await visit.press("Look closer");
  await makeLink(visit);
  await expect(visit.page.getByRole("alert")).toContainText("or reset the board first");

  await visit.press("Play");
  await visit.unfold("Switches");
  await visit.press("Reset the board");
  await visit.press("Look closer");
  await visit.press("Copy a link");
  await expect(visit.page.getByLabel("Link to this moment")).toHaveValue(/#set=.*&moment=/);
});
