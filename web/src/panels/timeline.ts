import type { App } from "../app";
import { find, setText } from "../dom";
import type { History, Period } from "../engine/types";

/** A height as well as a colour, so that they can be told apart without it. */
const bandStyles: Record<Period, { colour: string; height: number }> = {
  idle: { colour: "#2b3242", height: 0.08 },
  scatter: { colour: "#5fdda0", height: 0.28 },
  chase: { colour: "#ff6257", height: 0.62 },
  frightened: { colour: "#6c9bff", height: 0.45 },
  death: { colour: "#2b3242", height: 0.08 },
};

function paint(context: CanvasRenderingContext2D, history: History, start: number): void {
  const { width, height } = context.canvas;
  const place = (time: number) => ((time - start) / Math.max(1, history.latest - start)) * width;
  const unit = height / 12;
  context.clearRect(0, 0, width, height);
  context.lineWidth = unit * 1.2;
  context.strokeStyle = "#f4f6fa";
  for (const [index, { time, period }] of history.bands.entries()) {
    const [left, right] = [place(time), place(history.bands[index + 1]?.time ?? history.latest)];
    const top = height * (1 - bandStyles[period].height);
    context.fillStyle = bandStyles[period].colour;
    const stripe = period === "frightened" ? 1.5 * unit : Infinity;
    for (let x = Math.max(left, 0); x < right; x += 1.6 * stripe) {
      context.fillRect(x, top, Math.min(stripe, right - x), height);
    }
    if (period === "death") {
      const cross = `M${left} ${4 * unit}l${5 * unit} ${5 * unit}m0 ${-5 * unit}l${-5 * unit} ${5 * unit}`;
      context.stroke(new Path2D(cross));
    }
  }
  context.fillStyle = "#f4f6fa";
  for (const { time } of history.reversals) {
    context.fill(new Path2D(`M${place(time) - 2 * unit} 0h${4 * unit}l${-2 * unit} ${3 * unit}z`));
  }
}

/** What the buttons go to, with the words for each. Reversals within a second count as one. */
function landmarks({ bands, reversals }: History, second: number) {
  const periods = bands.filter(({ period }) => period !== "idle");
  const turns = reversals.filter(({ time }, i) => time - (reversals[i - 1]?.time ?? 0) > second);
  return [
    ...periods.map(({ time, period }) => ({ time, words: period })),
    ...turns.map(({ time, ghost }) => ({ time, words: `${ghost} reverses` })),
  ].sort((a, b) => a.time - b.time);
}

export function setUpTimeline({ stage }: App): void {
  const { tStatesPerFrame, framesPerSecond } = stage.constants;
  const second = tStatesPerFrame * framesPerSecond;
  const slider = find(HTMLInputElement, "#scrub");
  const canvas = find(HTMLCanvasElement, "#landmarks");
  const span = find(HTMLSelectElement, "#span");
  const clock = find(HTMLElement, "#clock");
  const travel = (time: number) => {
    stage.move((cabinet) => {
      cabinet.travel(time);
    });
  };

  slider.addEventListener("input", () => {
    travel(slider.valueAsNumber * tStatesPerFrame);
  });
  span.addEventListener("change", stage.changed.bind(stage));
  new ResizeObserver(() => {
    canvas.width = canvas.clientWidth * devicePixelRatio;
    canvas.height = canvas.clientHeight * devicePixelRatio;
    stage.changed();
  }).observe(canvas);

  const everything = () => stage.cabinet.history(Number.MAX_SAFE_INTEGER);
  find(HTMLElement, "#mark-back").addEventListener("click", () => {
    const history = everything();
    const earlier = landmarks(history, second).findLast(({ time }) => time < history.now);
    travel(earlier?.time ?? history.earliest);
  });
  find(HTMLElement, "#mark-on").addEventListener("click", () => {
    const history = everything();
    travel(
      landmarks(history, second).find(({ time }) => time > history.now)?.time ?? history.latest,
    );
  });

  stage.watch(() => {
    let length = Number(span.value) * second;
    let history = stage.cabinet.history(length);
    if (history.now < history.latest - length) {
      length = history.latest - history.earliest;
      history = stage.cabinet.history(length);
    }
    const start = Math.max(history.earliest, history.latest - length);
    slider.min = String(Math.floor(start / tStatesPerFrame));
    slider.max = String(Math.ceil(history.latest / tStatesPerFrame));
    slider.valueAsNumber = Math.round(history.now / tStatesPerFrame);

    const mark = landmarks(history, second).find(({ time }) => time === history.now);
    const period = history.bands.findLast(({ time }) => time <= history.now)?.period ?? "idle";
    const words = mark?.words ?? (period === "idle" ? "" : period);
    setText(clock, `Frame ${history.frame}${words && ` · ${words}`}`);
    // Only while it stands still, or a screen reader would never stop talking.
    slider.ariaValueText = stage.playing ? "running" : clock.textContent;
    const context = canvas.getContext("2d");
    if (context) paint(context, history, start);
  });
}
