import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { crc32, deflateSync, inflateSync } from "node:zlib";
import version1 from "./fixtures/version-1.json" with { type: "json" };
import { generatedName, wakaRun } from "./support/desktop";
import { expect, test } from "./support/visit";

/** The same replay with its last checksum changed, in a sound envelope. See docs/formats.md. */
function outOfStep(replay: Buffer): Buffer {
  const body = inflateSync(replay.subarray(18, -4));
  body.writeUInt8(body.readUInt8(body.length - 1) ^ 1, body.length - 1);
  const packed = deflateSync(body);
  const file = Buffer.concat([replay.subarray(0, 18), packed, Buffer.alloc(4)]);
  file.writeUInt32LE(packed.length, 14);
  file.writeUInt32LE(crc32(file.subarray(0, -4)), file.length - 4);
  return file;
}

test("a desktop replay verifies here, and one that is out of step does not", async ({ visit }) => {
  const path = join(visit.folder, "bot.replay");
  const report = wakaRun(visit.folder, "--autopilot", "rays", "--frames", "9000", "--record", path);
  await visit.open();
  await visit.drop(path);
  await expect(visit.notices).toContainText("Loaded bot.replay");
  await visit.page.getByLabel("Timeline").press("End");
  await expect.poll(async () => (await visit.history()).now).toBe(report.t_states);
  expect(await visit.game()).toMatchObject(report.game);
  await visit.page.getByLabel("Timeline").press("ArrowLeft");
  await visit.press("Run");
  await expect(visit.notices).toContainText("End of the replay, which matched its recording");

  writeFileSync(path, outOfStep(readFileSync(path)));
  await visit.drop(path);
  await expect.poll(async () => (await visit.history()).frame).toBeLessThan(1000);
  await visit.page.getByLabel("Timeline").press("End");
  await expect(visit.page.getByRole("alert")).toContainText("bot.replay is out of step at frame");
});

test("a replay and a state made here open on the desktop, and its states here", async ({
  visit,
}) => {
  const [replay, state] = [join(visit.folder, "web.replay"), join(visit.folder, "web.state")];
  await visit.open();
  await visit.page.keyboard.down("ArrowRight");
  await expect(visit.figure("Score")).toHaveText("0");
  await expect(visit.figure("Score")).not.toHaveText("0");
  await visit.press("Pause");
  await visit.unfold("Saving");
  await visit.save("Save replay", replay);
  await visit.save("Save state", state);
  const [{ now }, { level, score, lives }] = [await visit.history(), await visit.game()];
  const expected = { t_states: now, game: { level, score, lives } };
  expect(wakaRun(visit.folder, "--replay", replay)).toMatchObject(expected);
  expect(wakaRun(visit.folder, "--load-state", state, "--frames", "0")).toMatchObject(expected);

  const renamed = join(visit.folder, "download (1)");
  wakaRun(visit.folder, "--start-level", "7", "--frames", "600", "--save-state", renamed);
  await visit.drop(renamed);
  await expect(visit.figure("Level")).toHaveText("7");
});

test("what version 1 of the site stored and linked to still opens", async ({ visit }) => {
  const { entries, link } = version1;
  await visit.open();
  await visit.page.evaluate((entries) => Object.assign(localStorage, entries), entries);
  await visit.reload();
  await expect(visit.page.getByLabel("Set")).toHaveValue(generatedName);
  expect((await visit.history()).now).toBe(version1.storedTime);
  await expect(visit.figure("High score")).toHaveText(version1.record);
  await visit.page.goto(visit.site.url + link);
  await expect.poll(async () => (await visit.history()).now).toBe(version1.linkedTime);
  await expect(visit.page.getByRole("alert")).toHaveCount(0);
});
