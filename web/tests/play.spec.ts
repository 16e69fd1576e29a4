import { standInForDisplay } from "./support/display";
import { expect, test, type Visit } from "./support/visit";

/** How many pixels of a canvas are not black. */
function litPixels(visit: Visit, id: string): Promise<number> {
  return visit.page.locator(id).evaluate((canvas: HTMLCanvasElement) => {
    const { data } = canvas.getContext("2d")?.getImageData(0, 0, canvas.width, canvas.height) ?? {};
    return data?.filter((level, index) => index % 4 === 0 && level > 100).length ?? 0;
  });
}

/** Waits until the player is seen to have gone that way along its row. */
async function expectGoing(visit: Visit, sign: number): Promise<void> {
  const from = (await visit.game()).player.column;
  await visit.page.waitForFunction(
    ([from = 0, sign = 0]) =>
      sign * ((waka.stage.cabinet.game()?.player.column ?? from) - from) > 0,
    [from, sign],
  );
}

test("it opens on Glimmer moving, with the overlay @both", async ({ visit }) => {
  await visit.open();
  await expect(visit.page.getByRole("heading", { name: "Glimmer" })).toBeVisible();
  await expect.poll(() => litPixels(visit, "#picture")).toBeGreaterThan(500);
  await expect.poll(() => litPixels(visit, "#overlay")).toBeGreaterThan(200);
  await visit.expectRunning();
  await visit.screenshot("opening");
  await visit.press("Overlay");
  await expect.poll(() => litPixels(visit, "#overlay")).toBe(0);
});

test("a key starts a game of one's own, and the newest key steers", async ({ visit }) => {
  const { keyboard } = visit.page;
  await visit.open();
  await keyboard.down("ArrowRight");
  await expect(visit.figure("Score")).toHaveText("0");
  await visit.waitForPlay();
  expect(await visit.game()).toMatchObject({ assisted: false, level: 1 });
  await expectGoing(visit, 1);
  await keyboard.down("a");
  await expectGoing(visit, -1);
  await keyboard.up("a");
  await expectGoing(visit, 1);
  await expect(visit.figure("Score")).not.toHaveText("0");
});

test("after a click on a button or a list, the keys are still the game's", async ({ visit }) => {
  const { keyboard } = visit.page;
  await visit.open();
  await visit.press("New game");
  await visit.waitForPlay();
  await keyboard.press("Enter");
  await expect(visit.button("Continue")).toBeVisible();
  expect((await visit.game()).inPlay).toBe(true);

  const speed = visit.page.getByLabel("Speed");
  await speed.click();
  await keyboard.press("Escape");
  await keyboard.down("ArrowRight");
  await expectGoing(visit, 1);
  await expect(speed).toHaveValue("1");

  await keyboard.press("Tab");
  await keyboard.press("Shift+Tab");
  await keyboard.press("ArrowUp");
  await expect(speed).toHaveValue("0.5");
});

test("a coin and the start button begin a game, as on the cabinet", async ({ visit }) => {
  await visit.open();
  await visit.page.keyboard.press("5");
  await visit.expectRunning();
  expect((await visit.game()).inGame).toBe(false);
  await visit.page.keyboard.press("1");
  await expect(visit.figure("Lives")).toHaveText("3");
});

test("swipes steer @phone", async ({ visit }) => {
  await visit.open();
  const touches = await visit.page.context().newCDPSession(visit.page);
  const swipe = async (across: number) => {
    const at = (part: number) => [{ x: 180 + part * across, y: 250 }];
    await touches.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: at(0) });
    await touches.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: at(0.5) });
    await touches.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: at(1) });
    await touches.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  };
  await visit.press("Start");
  await visit.waitForPlay();
  await swipe(80);
  await expectGoing(visit, 1);
  await swipe(-80);
  await expectGoing(visit, -1);
  expect(await visit.page.evaluate(() => scrollY)).toBe(0);
});

test("a game pad starts a game and steers", async ({ visit }) => {
  const setPad = (across: number, pressed?: number) =>
    visit.page.evaluate(
      ([across, pressed]) => {
        const buttons = Array.from({ length: 16 }, (_, index) => ({ pressed: index === pressed }));
        navigator.getGamepads = () => [
          { index: 0, axes: [across, 0.3], buttons } as unknown as Gamepad,
        ];
      },
      [across, pressed],
    );
  await visit.open();
  await setPad(0, 9);
  await expect(visit.figure("Score")).toHaveText("0");
  await setPad(0.9);
  await visit.waitForPlay();
  await expectGoing(visit, 1);
  await setPad(0, 14);
  await expectGoing(visit, -1);
});

test("the board runs at 60.606 Hz on any display, and rests while hidden", async ({ visit }) => {
  await standInForDisplay(visit.page);
  await visit.open();
  const framesIn = (seconds: number, hertz: number) =>
    visit.page.evaluate(
      ({ seconds, hertz }) => {
        refreshDisplay(hertz, 2);
        const before = waka.stage.cabinet.history(0).frame;
        refreshDisplay(hertz, seconds * hertz);
        return waka.stage.cabinet.history(0).frame - before;
      },
      { seconds, hertz },
    );
  for (const hertz of [30, 60, 144]) {
    expect(Math.abs((await framesIn(10, hertz)) - 606.06)).toBeLessThan(1);
  }
  await visit.page.evaluate(() => {
    Object.defineProperty(document, "hidden", { value: true });
    document.dispatchEvent(new Event("visibilitychange"));
  });
  expect(await framesIn(10, 60)).toBe(0);
});

test("there is sound from the first gesture, until it is switched off", async ({ visit }) => {
  await visit.page.addInitScript(() => {
    window.AudioWorkletNode = class extends AudioWorkletNode {
      constructor(...parameters: ConstructorParameters<typeof AudioWorkletNode>) {
        super(...parameters);
        const meter = this.connect(new AnalyserNode(this.context)) as AnalyserNode;
        const samples = new Float32Array(meter.fftSize);
        setInterval(() => {
          meter.getFloatTimeDomainData(samples);
          const peak = Math.max(...samples, Number(document.body.dataset.peak ?? 0));
          Object.assign(document.body.dataset, { peak, sound: this.context.state });
        }, 10);
      }
    };
  });
  await visit.open();
  await visit.page.keyboard.press("Enter");
  const body = visit.page.locator("body");
  await expect.poll(async () => Number(await body.getAttribute("data-peak"))).toBeGreaterThan(0.05);
  await visit.waitForPlay();
  expect(Number(await body.getAttribute("data-peak"))).toBeLessThanOrEqual(1);
  await visit.press("Sound");
  await expect(body).toHaveAttribute("data-sound", "suspended");
});
