import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { test as base, expect, type Locator, type Page } from "@playwright/test";
import type { App } from "../../src/app";
import type { Game, History } from "../../src/engine/types";
import { serveSite, type Site } from "./server";

declare global {
  const waka: App;
}

/** A visitor's hands and eyes. It acts only through the page, and reads the machine to check. */
export class Visit {
  constructor(
    readonly page: Page,
    readonly site: Site,
    /** For this test's files. */
    readonly folder: string,
  ) {}

  async open(url = this.site.url): Promise<void> {
    await this.page.goto(url);
    await this.ready();
  }

  async reload(): Promise<void> {
    await this.page.reload();
    await this.ready();
  }

  button(name: string | RegExp): Locator {
    return this.page.getByRole("button", { name, exact: true });
  }

  async press(name: string | RegExp): Promise<void> {
    const touching = test.info().project.name === "phone";
    await (touching ? this.button(name).tap() : this.button(name).click());
  }

  async unfold(summary: string): Promise<void> {
    await this.page.locator("summary", { hasText: summary }).click();
  }

  /** The figure under this heading. */
  figure(name: string | RegExp): Locator {
    const term = this.page.locator("dt").getByText(name, { exact: true });
    return this.page.locator("dl:visible > div", { has: term }).locator("dd");
  }

  get notices(): Locator {
    return this.page.locator("#notices");
  }

  history(): Promise<History> {
    return this.page.evaluate(() => waka.stage.cabinet.history(1e12));
  }

  game(): Promise<Game> {
    return this.page.evaluate(() => waka.stage.cabinet.game() as Game);
  }

  async expectRunning(): Promise<void> {
    const { frame } = await this.history();
    await expect.poll(async () => (await this.history()).frame).toBeGreaterThan(frame + 10);
  }

  async waitForPlay(): Promise<void> {
    await this.page.waitForFunction(() => waka.stage.cabinet.game()?.inPlay);
  }

  async drop(...paths: string[]): Promise<void> {
    const files = paths.map((path) => ({ name: basename(path), bytes: [...readFileSync(path)] }));
    const dataTransfer = await this.page.evaluateHandle((files) => {
      const transfer = new DataTransfer();
      for (const { name, bytes } of files)
        transfer.items.add(new File([new Uint8Array(bytes)], name));
      return transfer;
    }, files);
    await this.page.dispatchEvent("#screen", "drop", { dataTransfer });
  }

  async save(button: string, path: string): Promise<void> {
    const download = this.page.waitForEvent("download");
    await this.press(button);
    await (await download).saveAs(path);
  }

  async screenshot(name: string): Promise<void> {
    await this.page.screenshot({ path: test.info().outputPath(`${name}.png`) });
  }

  private async ready(): Promise<void> {
    await expect(this.page.locator("body")).not.toHaveClass(/loading/);
  }
}

/** Every test also fails for an error in the console, and for a request to anywhere else. */
export const test = base.extend<{ visit: Visit }>({
  visit: async ({ page, context }, use, info) => {
    const site = await serveSite();
    const faults: string[] = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    context.on("request", (request) => {
      const isOwn = request.url().startsWith(site.url) && request.method() === "GET";
      if (!isOwn && !request.url().startsWith("blob:")) faults.push(`asked for ${request.url()}`);
    });
    await use(new Visit(page, site, info.outputPath("files")));
    site.close();
    expect(faults).toEqual([]);
  },
});

export { expect };
