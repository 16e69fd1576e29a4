import type { Control } from "../engine/types";
import type { Hands } from "./hands";

/** By place on the keyboard, so that the four letters are a cross in every layout. */
const controls: Record<string, Control> = {
  ArrowUp: "up",
  ArrowLeft: "left",
  ArrowDown: "down",
  ArrowRight: "right",
  KeyW: "up",
  KeyA: "left",
  KeyS: "down",
  KeyD: "right",
  Digit5: "coin",
  Digit1: "start1",
  Digit2: "start2",
};

const playersControls = "#speed, #sets, :is(#stage, [data-panel=play]) button, [data-tab=play]";

/** Whether the focused element has a use of its own for the key. A button or a list that has the
 * focus only because it was `clicked` has none, or Enter would press New game again. */
function isTaken({ target, key }: KeyboardEvent, clicked: Element | null): boolean {
  if (!(target instanceof Element) || target === clicked) return false;
  if (target.matches("select, input[type=text], input[type=number]")) return true;
  if (key.startsWith("Arrow")) return target.matches("input[type=range], [type=radio], .scrolls");
  return key === "Enter" && target.matches("a, button, input, summary");
}

/** `shortcuts` go by the letter on the key. */
export function listenToKeyboard(hands: Hands, shortcuts: Record<string, () => void>): void {
  let clicked: Element | null = null;
  addEventListener("pointerdown", ({ target }) => {
    clicked = target instanceof Element ? target.closest(playersControls) : null;
  });
  addEventListener("keydown", (event) => {
    if (event.key === "Tab") clicked = null;
    if (event.ctrlKey || event.metaKey || event.altKey || isTaken(event, clicked)) return;
    const control = controls[event.code];
    const shortcut = shortcuts[event.key.toLowerCase()];
    if (control) {
      if (!event.repeat) hands.set(event.code, control);
    } else if (shortcut) {
      if (!event.repeat || ",.".includes(event.key)) shortcut();
    } else {
      return;
    }
    event.preventDefault();
  });
  addEventListener("keyup", (event) => {
    hands.set(event.code, undefined);
  });
  addEventListener("blur", () => {
    hands.letGo();
  });
}
