import { element, find } from "./dom";
import { messageOf } from "./words";

const area = find(HTMLElement, "#notices");
const mostShown = 4;
const newsMilliseconds = 6000;

function show(text: string, kind: "news" | "problem"): HTMLElement {
  for (const old of area.querySelectorAll(".notice")) {
    if (old.querySelector("p")?.textContent === text) old.remove();
  }
  const notice = element("div", { className: `notice ${kind}` }, element("p", {}, text));
  area.append(notice);
  if (area.childElementCount > mostShown) area.firstElementChild?.remove();
  return notice;
}

export function say(text: string): void {
  const notice = show(text, "news");
  setTimeout(notice.remove.bind(notice), newsMilliseconds);
}

/** It stays until it is dismissed. */
export function complain(problem: unknown): void {
  const notice = show(messageOf(problem), "problem");
  notice.role = "alert";
  notice.append(element("button", { onclick: notice.remove.bind(notice) }, "Dismiss"));
}

/** Does something that the user asked for, and shows why if it cannot be done. */
export function attempt(action: () => unknown): void {
  try {
    const result = action();
    if (result instanceof Promise) result.catch(complain);
  } catch (error) {
    complain(error);
  }
}
