import type { Page } from "@playwright/test";

declare global {
  /** Refreshes the stand-in display so many times. */
  function refreshDisplay(hertz: number, times: number): void;
}

/** Replaces the display with one that refreshes only when it is told to, so that no test depends
 * on how fast this computer is. */
export async function standInForDisplay(page: Page): Promise<void> {
  await page.addInitScript(() => {
    let waiting: FrameRequestCallback[] = [];
    let milliseconds = 0;
    window.requestAnimationFrame = (callback) => waiting.push(callback);
    window.refreshDisplay = (hertz, times) => {
      for (; times > 0; times--) {
        const due = waiting;
        waiting = [];
        milliseconds += 1000 / hertz;
        for (const callback of due) callback(milliseconds);
      }
    };
  });
}
