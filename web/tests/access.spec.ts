import { AxeBuilder } from "@axe-core/playwright";
import { expect, test, type Visit } from "./support/visit";

async function expectSound(visit: Visit): Promise<void> {
  const { page } = visit;
  const { violations } = await new AxeBuilder({ page }).analyze();
  expect(violations.map(({ id, nodes }) => [id, nodes.map(({ html }) => html)])).toEqual([]);
  const width = page.viewportSize()?.width;
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
}

async function tabTo(visit: Visit, name: string): Promise<void> {
  for (let presses = 0; presses < 80; presses++) {
    await visit.page.keyboard.press("Tab");
    if (await visit.button(name).evaluate((button) => button === document.activeElement)) return;
  }
  throw new Error(`the Tab key never came to ${name}`);
}

test.use({ reducedMotion: "reduce" });

test("every page is labelled, has contrast, and fits the width @both", async ({ visit }) => {
  test.slow();
  await visit.open();
  for (const tab of ["Play", "Look closer"]) {
    await visit.page.getByRole("navigation").getByText(tab).click();
    for (const summary of await visit.page.locator("summary:visible").all()) await summary.click();
    await expectSound(visit);
  }
  await visit.press("Learn");
  for (let step = 1; step <= 8; step++) {
    await visit.press(new RegExp(`^Step ${step}:`));
    await expectSound(visit);
  }
});

test("on a large display the screen grows", async ({ visit }) => {
  await visit.page.setViewportSize({ width: 2560, height: 1440 });
  await visit.open();
  expect((await visit.page.locator("#screen").boundingBox())?.height).toBeGreaterThan(1100);
  await expectSound(visit);
  await visit.screenshot("wide");
});

test("with reduced motion nothing moves until it is asked to", async ({ visit }) => {
  await visit.open();
  await expect(visit.button("Run")).toBeVisible();
  await visit.press("Learn");
  await visit.press(/^Step 3:/);
  await expect(visit.figure("Mode")).not.toBeEmpty();
  await expect(visit.button("Run")).toBeVisible();
  await visit.press("Run");
  await visit.expectRunning();
});

test("the keyboard alone goes from a ghost to its instruction", async ({ visit }) => {
  await visit.open();
  for (const name of ["Look closer", "Go to the instruction", "Step back"]) {
    await tabTo(visit, name);
    const before = (await visit.history()).now;
    await visit.page.keyboard.press("Enter");
    if (name === "Step back") expect((await visit.history()).now).toBeLessThan(before);
  }
  await expect(visit.page.locator("#code > p")).toContainText("choose_");
});
