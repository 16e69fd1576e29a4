import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { generatedName, generateSet, waka as desktop, wakaRun } from "./support/desktop";
import { expect, test, type Visit } from "./support/visit";

function fetchedFullLoader({ site }: Visit): boolean {
  return site.requests.some(({ name }) => name.includes("loader-all"));
}

async function expectSet(visit: Visit, name: string): Promise<void> {
  await expect(visit.page.getByLabel("Set")).toHaveValue(name);
  await visit.expectRunning();
}

test("a zip is dropped, and is there next time with its switches, score and game @both", async ({
  visit,
}) => {
  const zip = `${generateSet(visit.folder)}.zip`;
  const { set } = wakaRun(visit.folder, zip, "--frames", "1");
  await visit.open();
  await visit.drop(zip);
  await expectSet(visit, set);
  expect(fetchedFullLoader(visit)).toBe(false);

  await visit.unfold("Switches");
  await visit.page.getByLabel("Lives").selectOption("5");
  await visit.press("New game");
  await expect(visit.figure("High score")).not.toHaveText("0");
  await visit.press("Pause");
  const [{ now }, { score }] = [await visit.history(), await visit.game()];

  await visit.reload();
  await expect(visit.page.getByLabel("Set")).toHaveValue(set);
  expect((await visit.history()).now).toBe(now);
  await expect(visit.figure("Score")).toHaveText(String(score));
  await expect(visit.figure("High score")).not.toHaveText("0");
  await visit.screenshot("resumed");
  await visit.press("Continue");
  await visit.expectRunning();
  expect((await visit.game()).assisted).toBe(false);
  await visit.press("New game");
  await expect(visit.figure("Lives")).toHaveText("5");

  await visit.unfold("Saving");
  visit.page.once("dialog", (dialog) => void dialog.accept());
  await visit.press("Forget this set");
  await visit.reload();
  await expect(visit.page.getByLabel("Set").getByRole("option")).toHaveCount(1);
  expect(await visit.page.evaluate(() => Object.keys(localStorage).join())).not.toContain(set);
});

test("a folder, loose chips and other archives are what they are on the desktop", async ({
  visit,
}) => {
  const folder = generateSet(visit.folder);
  const { set } = wakaRun(visit.folder, folder, "--frames", "1");
  const checksum = set.slice(set.lastIndexOf("-"));
  const expectLoaded = async () => {
    await expect(visit.page.getByLabel("Set")).toHaveValue(new RegExp(`${checksum}$`));
    await visit.page.getByLabel("Set").selectOption("");
  };
  await visit.open();
  await visit.page.locator("#folder-picker").setInputFiles(folder);
  await expectSet(visit, set);
  await expectLoaded();
  await visit.page
    .locator("#files-picker")
    .setInputFiles(readdirSync(folder).map((name) => join(folder, name)));
  await expectLoaded();
  expect(fetchedFullLoader(visit)).toBe(false);

  await visit.drop(`${folder}.7z`);
  await expectLoaded();
  expect(fetchedFullLoader(visit)).toBe(true);
  for (const ending of ["tar.gz", "tar.xz", "tar.zst"]) {
    execFileSync("tar", ["-caf", `mine.${ending}`, "mine"], { cwd: visit.folder });
    await visit.drop(`${folder}.${ending}`);
    await expectLoaded();
  }
});

test("a bad file gets the desktop's message, and the game goes on", async ({ visit }) => {
  const zip = readFileSync(`${generateSet(visit.folder)}.zip`);
  wakaRun(visit.folder, "--frames", "9", "--save-state", "whole.state");
  wakaRun(visit.folder, "mine.zip", "--frames", "9", "--record", "other.replay");
  const files: [string, string | Buffer, ...string[]][] = [
    ["cut.zip", zip.subarray(0, 3000)],
    ["notes.txt", "Buy milk\nand eggs\n"],
    ["empty.bin", ""],
    ["cut.state", readFileSync(join(visit.folder, "whole.state")).subarray(0, 99), "--load-state"],
    ["wrong.replay", readFileSync(join(visit.folder, "other.replay")), "--replay"],
  ];
  await visit.open();
  for (const [name, contents, ...option] of files) {
    writeFileSync(join(visit.folder, name), contents);
    const { status, stderr } = desktop(visit.folder, "run", "--frames", "1", ...option, name);
    expect(status).toBe(1);
    await visit.drop(join(visit.folder, name));
    await expect(visit.page.getByRole("alert").locator("p")).toHaveText(
      stderr.replace(/^waka: (error: )?/, ""),
    );
    await visit.press("Dismiss");
    await expectSet(visit, "");
  }
});

test("names of files and symbols stay text", async ({ visit }) => {
  const name = "<img src=x onerror=alert(1)>";
  const folder = generateSet(visit.folder, name);
  writeFileSync(join(visit.folder, "bad"), "not a set\n");
  renameSync(join(visit.folder, "bad"), `${folder}.txt`);
  await visit.open();
  await visit.drop(`${folder}.txt`);
  await expect(visit.page.getByRole("alert")).toContainText(name);
  await visit.drop(`${folder}.zip`);
  await expect(visit.page.getByLabel("Set")).not.toHaveValue("");
  await visit.press("Look closer");
  await visit.page.getByLabel("Debugger command").fill(`print ${name}`);
  await visit.page.keyboard.press("Enter");
  await expect(visit.page.getByRole("log")).toContainText(name);
  await expect(visit.page.locator("img")).toHaveCount(0);
});

test("with storage refused, it plays on and says so", async ({ visit }) => {
  await visit.page.addInitScript(() => {
    Object.defineProperty(window, "localStorage", {
      get: () => {
        throw new DOMException("denied", "SecurityError");
      },
    });
  });
  await visit.open();
  await expect(visit.page.getByRole("alert")).toContainText("does not let waka store anything");
  await visit.drop(`${generateSet(visit.folder)}.zip`);
  await expect(visit.page.getByLabel("Set")).toHaveValue(generatedName);
  await visit.expectRunning();
});

test("with storage full, it plays on and says so", async ({ visit }) => {
  await visit.open();
  await visit.page.evaluate(() => {
    for (let size = 1 << 23; size > 0; size >>= 1) {
      try {
        localStorage.setItem(`ballast ${size}`, "x".repeat(size));
      } catch {
        continue;
      }
    }
  });
  await visit.drop(`${generateSet(visit.folder)}.zip`);
  await expect(visit.page.getByRole("alert")).toContainText("no room left");
  await visit.expectRunning();
});

test("an entry from a newer release is named, and left alone", async ({ visit }) => {
  const [key, entry] = ["waka/cabinet/glimmer", '{"version":2}'];
  await visit.open();
  await visit.page.evaluate(
    ([key = "", entry = ""]) => {
      localStorage.setItem(key, entry);
    },
    [key, entry],
  );
  await visit.reload();
  await expect(visit.page.getByRole("alert")).toContainText("from a newer waka");
  await visit.press("New game");
  await visit.reload();
  expect(await visit.page.evaluate((key) => localStorage.getItem(key), key)).toBe(entry);
});

test("once loaded it works offline, and still opens a zip", async ({ visit }) => {
  await visit.open();
  await visit.page.waitForFunction(() => navigator.serviceWorker.controller);
  visit.site.close();
  await visit.reload();
  await visit.expectRunning();
  await visit.drop(`${generateSet(visit.folder)}.zip`);
  await expect(visit.page.getByLabel("Set")).toHaveValue(generatedName);
  await visit.press("Learn");
  await expect(visit.page.getByRole("heading", { name: "One tile of sight" })).toBeVisible();
});
