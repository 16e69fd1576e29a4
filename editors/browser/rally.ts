// A first session with Rally, as a user has it. editors/trial starts the editor, and then this.
import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { court, lineOf, root } from "../tests/sources";
import { eventually, launchBrowser, Workbench } from "./workbench";

const { WAKA_CHROMIUM: chromium, WAKA_EDITOR: address, WAKA_RALLY: folder } = process.env;
assert(chromium && address && folder, "run editors/trial");

const movesAcross = lineOf(court, "ball.x += ball.dx;");
const movesDown = lineOf(court, "ball.y += ball.slope;");
/** The ball is served from here, and goes left by one pixel in each step. */
const served = 205;

function launchConfigurations(file: string): unknown {
  const text = existsSync(file) ? readFileSync(file, "utf8").replace(/^\s*\/\/.*/gm, "") : "";
  return text && (JSON.parse(text) as { configurations: unknown }).configurations;
}

test("Rally is debugged in VS Code", async (t) => {
  const browser = await launchBrowser(chromium);
  t.after(() => browser.close());
  const editor = await Workbench.open(browser, address, folder);
  const { page } = editor;

  // Each step needs the one before, and expects something other than what that one left.
  let failed = false;
  const step = (name: string, act: () => Promise<void>) =>
    t.test(name, { skip: failed && "an earlier step failed" }, async () => {
      failed = true;
      await act();
      failed = false;
    });
  const stopsAt = (line: number, x: number) =>
    eventually(
      async () => [await editor.place(), (await editor.global("ball"))?.match(/\bx = \d+/)?.[0]],
      [`move_ball court.c:${line}`, `x = ${x}`],
    );

  await step("Run > Add Configuration writes launch.json", async () => {
    await editor.chooseFromMenu("Run", "Add Configuration...");
    await editor.pick(/^waka$/);
    await eventually(
      () => launchConfigurations(path.join(folder, ".vscode/launch.json")),
      [{ type: "waka", request: "launch", name: "Debug in waka", rom: "${workspaceFolder}/chips" }],
    );
    await page.locator('.monaco-editor[data-uri$="/launch.json"]').waitFor();
  });

  await step("F5 runs to a line breakpoint", async () => {
    await editor.openFile("court.c");
    await editor.goToLine(movesAcross);
    await page.keyboard.press("F9");
    await page.locator(".monaco-editor .codicon-debug-breakpoint").waitFor();
    await page.keyboard.press("F5");
    await stopsAt(movesAcross, served);
  });

  await step("Step Over runs one line", async () => {
    await editor.press("Step Over");
    await stopsAt(movesDown, served - 1);
  });

  await step("Step Back undoes it", async () => {
    await editor.press("Step Back");
    await stopsAt(movesAcross, served);
  });

  await step("Continue runs to each next hit", async () => {
    for (const hits of [1, 2, 3]) {
      await editor.press("Continue");
      await stopsAt(movesAcross, served - hits);
    }
  });

  await step("Reverse runs back to the hit before", async () => {
    await editor.press("Reverse");
    await stopsAt(movesAcross, served - 2);
  });

  await step("Restart runs from power-on to the first hit", async () => {
    await editor.press("Restart");
    await stopsAt(movesAcross, served);
  });

  await page.screenshot({ path: path.join(root, "build/editor.png") });
});
