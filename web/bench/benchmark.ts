// The site's figures, for docs/performance.md. It prints them, and holds them to nothing.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { wakaRun } from "../tests/support/desktop";
import { standInForDisplay } from "../tests/support/display";
import { expect, test } from "../tests/support/visit";

function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1] ?? NaN;
}

test.describe(() => {
  test.use({ serviceWorkers: "block" }); // It fetches the rest only once the game is moving.
  test("download", async ({ visit }) => {
    await visit.open();
    await visit.expectRunning();
    const bytes = visit.site.requests.reduce((sum, { body }) => sum + gzipSync(body).length, 0);
    console.log(`Download before the game moves: ${Math.round(bytes / 1000)} KB with gzip`);
  });
});

declare global {
  /** How long each animation frame's callback has taken. */
  var callbackTimes: number[];
}

test("a frame", async ({ visit }) => {
  const { page } = visit;
  await page.addInitScript(() => {
    const request = requestAnimationFrame;
    window.callbackTimes = [];
    window.requestAnimationFrame = (callback) =>
      request((time) => {
        const start = performance.now();
        callback(time);
        callbackTimes.push(performance.now() - start);
      });
  });
  await visit.open();
  await page.keyboard.press("Shift"); // A gesture, so that there is sound.
  await page.waitForTimeout(3000);
  const chromium = await page.context().newCDPSession(page);
  await chromium.send("Performance.enable");
  await chromium.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  const busySeconds = async () => {
    const { metrics } = await chromium.send("Performance.getMetrics");
    return metrics.find(({ name }) => name === "TaskDuration")?.value ?? NaN;
  };
  for (const layers of ["its first layers", "every layer"]) {
    await page.evaluate(() => (callbackTimes.length = 0));
    const before = await busySeconds();
    await page.waitForTimeout(10_000);
    const [after, times] = [await busySeconds(), await page.evaluate(() => callbackTimes)];
    const each = (total: number) => `${(total / times.length).toFixed(1)} ms`;
    console.log(
      `A frame with ${layers}, CPU slowed four times: ${each(times.reduce((a, b) => a + b))}; ` +
        `with Chromium's own drawing, ${each(1000 * (after - before))}; ${times.length} in 10 s`,
    );
    await page.evaluate(() => {
      waka.changeLook({ layers: waka.stage.constants.layers.map(({ name }) => name) });
    });
  }
});

test("headless", async ({ visit }) => {
  const path = join(visit.folder, "long.replay");
  const { frames } = wakaRun(
    visit.folder,
    "--autopilot",
    "search",
    "--frames",
    "100000",
    "--record",
    path,
  );
  await visit.open();
  await visit.press("Pause");
  const ratios: number[] = [];
  const speeds: number[] = [];
  for (let round = 0; round < 7; round++) {
    const start = performance.now();
    wakaRun(visit.folder, "--replay", path);
    const native = performance.now() - start;
    const { verified, time } = await visit.page.evaluate(
      (bytes) => {
        const start = performance.now();
        const verified = waka.engine.verifyReplay(new Uint8Array(bytes));
        return { verified, time: performance.now() - start };
      },
      [...readFileSync(path)],
    );
    expect(verified).toBe(true);
    ratios.push(native / time);
    speeds.push((1000 * frames) / time);
  }
  console.log(
    `Headless: ${Math.round(median(speeds))} frames/s, ${median(ratios).toFixed(2)} of native`,
  );
});

test("an hour", async ({ visit, browser }) => {
  await standInForDisplay(visit.page);
  await visit.open();
  const chromium = await browser.newBrowserCDPSession();
  const pageMemory = async (field: RegExp) => {
    const { processInfo } = await chromium.send("SystemInfo.getProcessInfo");
    const sizes = processInfo
      .filter(({ type }) => type === "renderer")
      .map(({ id }) => field.exec(readFileSync(`/proc/${id}/smaps_rollup`, "utf8"))?.[1]);
    return Math.round((Math.max(...sizes.map(Number)) * 1024) / 1e6);
  };
  let [written, whole] = [0, 0];
  for (let minute = 0; minute < 60; minute++) {
    // Chromium holds on to what is drawn until it shows it, so it must have time for that.
    await visit.page.evaluate(async () => {
      for (let tenth = 0; tenth < 600; tenth++) {
        refreshDisplay(10, 1);
        await new Promise((resolve) => setTimeout(resolve, 0));
      }
    });
    written = Math.max(written, await pageMemory(/^Pss_Dirty:\s+(\d+)/m));
    whole = Math.max(whole, await pageMemory(/^Pss:\s+(\d+)/m));
  }
  const { frame } = await visit.history();
  console.log(
    `An hour of play (${frame} frames): the page's process peaks at ${written} MB; ` +
      `with its share of Chromium's own code, ${whole} MB`,
  );
});
