import type { Control } from "../engine/types";
import type { Hands } from "./hands";

/** By the W3C's standard layout. An unknown pad still has a stick and a first button. */
const buttons: [number, Control][] = [
  [12, "up"],
  [13, "down"],
  [14, "left"],
  [15, "right"],
  [8, "coin"],
  [0, "start1"],
  [3, "start2"],
];
const startButton = 9;
const deadZone = 0.5;
/** Asking is not free, so until there is a pad it is done only now and then. */
const refreshesWithoutPad = 15;

function leaning([x = 0, y = 0]: readonly number[]): Control | undefined {
  if (Math.max(Math.abs(x), Math.abs(y)) < deadZone) return undefined;
  if (Math.abs(x) > Math.abs(y)) return x < 0 ? "left" : "right";
  return y < 0 ? "up" : "down";
}

/** Returns what to call for each refresh of the display, as pads send no events. */
export function watchGamepads(hands: Hands, start: () => void): () => void {
  let before = new Map<string, Control | "start">();
  let refreshesToSkip = 0;
  return () => {
    if (refreshesToSkip-- > 0) return;
    refreshesToSkip = refreshesWithoutPad;
    const now = new Map<string, Control | "start">();
    for (const pad of "getGamepads" in navigator ? navigator.getGamepads() : []) {
      if (!pad) continue;
      refreshesToSkip = 0;
      for (const [button, control] of [...buttons, [startButton, "start"] as const]) {
        if (pad.buttons[button]?.pressed) now.set(`pad ${pad.index} ${button}`, control);
      }
      const direction = leaning(pad.axes);
      if (direction) now.set(`pad ${pad.index} stick`, direction);
    }
    for (const source of new Set([...before.keys(), ...now.keys()])) {
      const control = now.get(source);
      if (control === before.get(source)) continue;
      if (control === "start") start();
      else hands.set(source, control);
    }
    before = now;
  };
}
