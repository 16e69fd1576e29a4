// VS Code in Chromium: what a user presses there, and what the user then sees.
import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";
import { chromium, type Browser, type Locator, type Page } from "playwright-core";

const patience = 60_000;

/** Reads until it gets what is expected, and fails with the last reading if it never does. */
export async function eventually<T>(read: () => T | Promise<T>, expected: T): Promise<void> {
  const deadline = Date.now() + patience;
  let found = await read();
  while (!isDeepStrictEqual(found, expected) && Date.now() < deadline) {
    await sleep(200);
    found = await read();
  }
  assert.deepEqual(found, expected);
}

/** A browser that can reach only this computer. */
export function launchBrowser(executablePath: string): Promise<Browser> {
  return chromium.launch({
    executablePath,
    args: [
      "--disable-background-networking",
      "--no-proxy-server",
      "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    ],
  });
}

export class Workbench {
  private constructor(readonly page: Page) {}

  static async open(browser: Browser, address: string, folder: string): Promise<Workbench> {
    const viewport = { width: 1280, height: 800 };
    const context = await browser.newContext({ viewport, serviceWorkers: "block" });
    context.setDefaultTimeout(patience);
    await context.route(
      (url) => url.hostname !== "127.0.0.1",
      (route) => route.abort(),
    );
    const page = await context.newPage();
    await page.goto(`${address}?folder=${encodeURIComponent(folder)}`);
    return new Workbench(page);
  }

  async openFile(name: string): Promise<void> {
    await this.page.locator(".explorer-folders-view").getByText(name, { exact: true }).dblclick();
    await this.page.locator(`.monaco-editor[data-uri$="/${name}"] .view-lines`).click();
  }

  async goToLine(line: number): Promise<void> {
    await this.page.keyboard.press("Control+g");
    await this.page.locator(".quick-input-box input").fill(`:${line}`);
    await this.pick(new RegExp(`line ${line}\\b`));
    await this.page.locator(".statusbar").getByText(`Ln ${line},`).waitFor();
  }

  /** A menu gains items as the extensions load, but only once it has been closed for a moment. */
  async chooseFromMenu(menu: string, item: string): Promise<void> {
    const entry = this.page.locator(".monaco-menu .action-label").getByText(item, { exact: true });
    const slowly = { delay: 300 }; // A menu ignores a release that comes just as it opens.
    await eventually(async () => {
      await this.page.keyboard.press("Escape");
      await this.page.keyboard.press("Escape");
      await sleep(1000);
      await this.page.locator(".menubar").getByText(menu, { exact: true }).click(slowly);
      return entry.allTextContents();
    }, [item]);
    await entry.click(slowly);
  }

  /** Chooses from the list that drops from the top of the window. */
  async pick(label: RegExp): Promise<void> {
    await this.page.locator(".quick-input-list .label-name").filter({ hasText: label }).click();
  }

  /** Presses a button of the debug toolbar. */
  async press(button: string): Promise<void> {
    const name = new RegExp(`^${button}\\b`);
    await this.page.locator(".debug-toolbar").getByRole("button", { name }).click();
  }

  /** The innermost frame of the call stack, as `function file:line`. */
  async place(): Promise<string> {
    const frame = this.page.locator(".debug-call-stack .stack-frame").first();
    const [name, file, position] = await Promise.all(
      [".label", ".file-name", ".line-number"].map((part) => textOf(frame.locator(part))),
    );
    return `${name ?? ""} ${file ?? ""}:${position?.split(":")[0] ?? ""}`;
  }

  /** What the Variables view shows for a global. */
  async global(name: string): Promise<string | undefined> {
    const rows = this.page.locator(".debug-variables [role=treeitem]");
    const folded = rows
      .filter({ hasText: "Globals" })
      .and(this.page.locator("[aria-expanded=false]"));
    if ((await folded.count()) > 0) await folded.locator(".monaco-tl-twistie").click();
    return textOf(rows.filter({ hasText: new RegExp(`^${name} =`) }).locator(".value"));
  }
}

/** It does not wait for the element. */
async function textOf(locator: Locator): Promise<string | undefined> {
  return (await locator.allTextContents())[0];
}
