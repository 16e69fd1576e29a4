import { generatedName, generateSet } from "./support/desktop";
import { expect, test, type Visit } from "./support/visit";

function verdict({ page }: Visit) {
  return page.locator("#lesson .verdict");
}

async function numberIn(visit: Visit, figure: string): Promise<number> {
  return parseInt((await visit.figure(figure).innerText()).replaceAll(",", ""));
}

/** The exits' sums, as they are shown, checked by doing them again. */
async function answerJunction(visit: Visit): Promise<number[]> {
  await visit.page.locator("#answers button:enabled").first().click();
  const rows = await visit.page.locator("#working tbody tr", { hasText: "=" }).allInnerTexts();
  const sums = rows.map((text) => {
    const [across = 0, down = 0, sum = -1] = text.match(/\d+/g)?.map(Number) ?? [];
    expect(across ** 2 + down ** 2).toBe(sum);
    return sum;
  });
  const winner = sums.indexOf(Math.min(...sums));
  expect(rows[winner]).toContain("taken");
  await expect(verdict(visit)).toContainText(winner === 0 ? "Yes" : "No");
  return sums;
}

const steps: Record<string, (visit: Visit) => Promise<void>> = {
  async "One tile of sight"(visit) {
    expect((await answerJunction(visit)).length).toBeGreaterThan(1);
    await visit.press("Find a tie");
    const sums = await answerJunction(visit);
    expect(sums.filter((sum) => sum === Math.min(...sums)).length).toBeGreaterThan(1);
  },

  async "Four targets, four characters"(visit) {
    await visit.press("Pause");
    await visit.press("Find another chase");
    await visit.press("Pause");
    const { ghosts } = await visit.game();
    for (const { name, target } of ghosts) {
      const row = visit.page.locator("#lesson tr", {
        has: visit.page.getByRole("rowheader", { name }),
      });
      await expect(row).toContainText(target ? `(${target.column}, ${target.row})` : "–");
    }
    expect(ghosts.filter(({ target }) => target).length).toBeGreaterThan(2);
    await visit.press("Silk");
    await expect(visit.button("Silk")).toHaveAttribute("aria-pressed", "true");
  },

  async "Scatter, chase and fright"(visit) {
    const log = visit.page.locator("#lesson .log");
    await expect(log).toContainText(/The phase changes from.*is made to turn round/);
    await visit.press("The next energizer");
    await expect(visit.figure("Mode")).toHaveText("frightened");
    const [timer, left] = [
      await numberIn(visit, "Timer, in frames"),
      await numberIn(visit, "Fright left"),
    ];
    await expect.poll(() => numberIn(visit, "Fright left")).toBeLessThan(left);
    expect(await numberIn(visit, "Timer, in frames")).toBe(timer);
  },

  async "The facing-up bug"(visit) {
    const sums = visit.page.locator("#sums tbody");
    await visit.press("← Left");
    await expect(verdict(visit)).toContainText("and so is the target");
    await expect(sums).not.toContainText("yes");
    await visit.press("↑ Up");
    await expect(verdict(visit)).toContainText("4 tiles to the left");
    await expect(sums).toContainText("00·FF + 00·FF = 01·FE");
    await visit.press("Step through them in the debugger");
    await expect(visit.page.locator("#listing [aria-current]")).toContainText(/add\s+hl,\s*hl/i);
    await expect(visit.figure("HL")).toHaveText("00FF");
    await visit.press("Step");
    await expect(visit.figure("HL")).toHaveText("01FE");
    await visit.press("Learn");
  },

  async "Level 256"(visit) {
    await visit.press("Level 255");
    await expect(visit.figure(/byte \+ 1/)).toHaveText("254 + 1 = 255");
    await visit.waitForPlay();
    await expect(verdict(visit)).toBeEmpty();
    await visit.press("Level 256");
    await expect(visit.figure(/byte \+ 1/)).toHaveText("255 + 1 = 0");
    await expect(verdict(visit)).toContainText(/\d+ dots are missing/);
  },

  async "A scent, or a path?"(visit) {
    const total = visit.page.locator("#lesson [data-fill=total]");
    await expect(verdict(visit)).toHaveText("Straight line has not been wrong once.");
    await visit.page
      .getByLabel("Scent", { exact: true })
      .and(visit.page.getByRole("checkbox"))
      .check();
    await visit.press("Count two minutes more");
    await expect(verdict(visit)).toContainText("scent leads");
    await expect(total).not.toHaveText(await total.innerText());
  },

  async "Why patterns work"(visit) {
    await visit.page.getByLabel("Timeline").press("End");
    await expect(verdict(visit)).toContainText("The same, to the pixel");
    await visit.page.getByLabel("Unseeded").check();
    await expect(verdict(visit)).toContainText("The games parted at frame");
  },

  async "A bot that steers by rays"(visit) {
    await expect(visit.figure("State")).toHaveText(/SAFE|COMMIT/);
    await visit.press("Stop at the next danger");
    await expect(visit.figure("State")).toHaveText("UNSAFE");
    await expect(verdict(visit)).toContainText("threat");
  },
};

async function takeTour(visit: Visit, count: number, set: RegExp): Promise<void> {
  await visit.press("Learn");
  for (const [index, [title, tryIt]] of Object.entries(steps).slice(0, count).entries()) {
    await expect(visit.page.getByRole("heading", { name: title })).toBeVisible();
    expect(await visit.page.evaluate(() => waka.stage.cabinet.info().name)).toMatch(set);
    await visit.screenshot(`step-${index + 1}`);
    await tryIt(visit);
    await visit.screenshot(`step-${index + 1}-tried`);
    await expect(visit.page.getByRole("alert")).toHaveCount(0);
    await visit.press(index === 7 ? "Go and play" : "Next");
  }
}

test("every step of the tour @both", async ({ visit }) => {
  test.slow();
  await visit.open();
  await takeTour(visit, 8, /^glimmer$/);
  await expect(visit.button("New game")).toBeVisible();
});

test("the first five steps run on the reader's own set", async ({ visit }) => {
  test.slow();
  await visit.open();
  await visit.drop(`${generateSet(visit.folder)}.zip`);
  await expect(visit.page.getByLabel("Set")).toHaveValue(generatedName);
  await takeTour(visit, 5, generatedName);
  expect(await visit.page.evaluate(() => waka.stage.cabinet.info().name)).toBe("glimmer");
});
