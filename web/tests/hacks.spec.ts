import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { generateSet, waka as desktop, wakaRun } from "./support/desktop";
import { expect, test, type Visit } from "./support/visit";

/** Changes a byte of Glimmer that it does not use, and exports that as `fix.bps` and `hack.zip`. */
function exportHack({ folder }: Visit): void {
  generateSet(folder);
  const script = "patch 3ff0 55\nlabel my_byte 3ff0\nexport fix.bps\nexport hack.zip\n";
  writeFileSync(join(folder, "hack.txt"), script);
  expect(desktop(folder, "debug", "--headless", "--script", "hack.txt").status).toBe(0);
}

/** A build that no built-in profile knows, as the folder `mine` and as `mine.zip`. */
function generateUnknownSet({ folder }: Visit): string {
  const chips = generateSet(folder);
  const program = readFileSync(join(chips, "glimmer.6j"));
  program.writeUInt8(0x55, 0xff0);
  writeFileSync(join(chips, "glimmer.6j"), program);
  execFileSync("zip", ["-qr", "../mine.zip", "."], { cwd: chips });
  return chips;
}

function profileText(...lines: string[]): string {
  return ["\ufeffversion = 1", 'name = "Mine"', ...lines, ""].join("\r\n");
}

const likeGlimmer = ['inherits = "glimmer"', "recognise = false"];

async function expectProfile({ page }: Visit, expected: boolean): Promise<void> {
  await expect
    .poll(() => page.evaluate(() => waka.stage.cabinet.info()))
    .toMatchObject({ bundled: false, hasProfile: expected });
}

test("an exported hack keeps its parent's profile and its labels", async ({ visit }) => {
  exportHack(visit);
  await visit.open();
  await visit.drop(join(visit.folder, "hack.zip"));
  await expectProfile(visit, true);
  await visit.reload();
  await expectProfile(visit, true);
  await visit.press("Look closer");
  await visit.page.getByLabel("Debugger command").fill("print my_byte");
  await visit.page.keyboard.press("Enter");
  await expect(visit.page.getByRole("log")).toContainText("3FF0");
});

test("a patch is applied to the set that it comes with, or else to Glimmer", async ({ visit }) => {
  exportHack(visit);
  const [zip, patch] = [join(visit.folder, "mine.zip"), join(visit.folder, "fix.bps")];
  const nameWith = (...words: string[]) =>
    wakaRun(visit.folder, ...words, "--patch", patch, "--frames", "1").set;
  await visit.open();
  await visit.drop(patch);
  await expect(visit.page.getByLabel("Set")).toHaveValue(nameWith());
  await expectProfile(visit, true);
  await visit.drop(patch, zip);
  await expect(visit.page.getByLabel("Set")).toHaveValue(nameWith(zip));
  await visit.drop(patch);
  await expect(visit.page.getByRole("alert")).toContainText("open fix.bps together with the set");
});

test("a profile is read from beside a set, or from its folder or zip", async ({ visit }) => {
  const chips = generateUnknownSet(visit);
  const forget = async () => {
    await expectProfile(visit, true);
    await visit.drop(join(visit.folder, "mine.zip"));
    await expectProfile(visit, false);
  };
  await visit.open();
  await visit.drop(`${chips}.zip`);
  await expect(visit.page.getByText("open it together with the set")).toBeVisible();

  writeFileSync(`${chips}.toml`, profileText(...likeGlimmer));
  await visit.drop(`${chips}.zip`, `${chips}.toml`);
  await expectProfile(visit, true);
  await visit.reload();
  await forget();

  writeFileSync(join(chips, "base.toml"), profileText(...likeGlimmer));
  writeFileSync(join(chips, "mine.toml"), profileText('inherits = "base.toml"'));
  await visit.page.locator("#folder-picker").setInputFiles(chips);
  await expect(visit.notices).toContainText("with mine/mine.toml");
  await forget();

  execFileSync("zip", ["-qr", "../whole.zip", "."], { cwd: chips });
  await visit.drop(join(visit.folder, "whole.zip"));
  await expectProfile(visit, true);
  await visit.press("Learn");
  await expect(visit.page.locator("#asked")).not.toBeEmpty();
  await expectProfile(visit, true);
  await expect(visit.page.getByRole("alert")).toHaveCount(0);
});

test("a bad profile gets the desktop's message, and the set runs without it", async ({ visit }) => {
  const chips = generateUnknownSet(visit);
  await visit.open();
  for (const line of ["colour = 3", 'inherits = "glimmer"']) {
    writeFileSync(`${chips}.toml`, profileText(line));
    const { stderr } = desktop(visit.folder, "run", "--frames=1", "--profile=mine.toml", "mine");
    await visit.drop(`${chips}.zip`, `${chips}.toml`);
    await expect(visit.page.getByRole("alert").locator("p")).toHaveText(
      stderr.replace(/^waka: /, ""),
    );
    await expectProfile(visit, false);
    await visit.press("Dismiss");
  }
});

test("a step that the set's profile cannot stage runs on Glimmer", async ({ visit }) => {
  const chips = generateUnknownSet(visit);
  writeFileSync(`${chips}.toml`, profileText(...likeGlimmer, "start_level = false"));
  await visit.open();
  await visit.drop(`${chips}.zip`, `${chips}.toml`);
  await expectProfile(visit, true);
  await visit.press("Learn");
  await expect(visit.page.getByRole("alert")).toContainText("This step is on Glimmer");
  await expect(visit.page.locator("#asked")).not.toBeEmpty();
});
