import type { Point } from "../engine/types";
import type { Hands } from "./hands";

/** In CSS pixels. */
const shortestSwipe = 16;

/** A swipe holds the stick until the next, so a turn can be asked for early. A finger that stays
 * down can swipe again. A touch that goes nowhere, or a click, is a tap. */
export function listenToSwipes(
  surface: HTMLElement,
  hands: Hands,
  tapped: (event: PointerEvent) => void,
): void {
  let from: Point | undefined;
  let swiped = false;
  surface.addEventListener("pointerdown", (event) => {
    if (event.target instanceof HTMLButtonElement) return;
    from = { x: event.clientX, y: event.clientY };
    swiped = false;
  });
  surface.addEventListener("pointermove", (event) => {
    if (!from || event.pointerType === "mouse") return;
    const [across, down] = [event.clientX - from.x, event.clientY - from.y];
    if (Math.hypot(across, down) < shortestSwipe) return;
    const sideways = Math.abs(across) > Math.abs(down);
    hands.set("swipe", sideways ? (across < 0 ? "left" : "right") : down < 0 ? "up" : "down");
    from = { x: event.clientX, y: event.clientY };
    swiped = true;
  });
  surface.addEventListener("pointerup", (event) => {
    if (from && !swiped) tapped(event);
    from = undefined;
  });
}
