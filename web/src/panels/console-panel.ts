import type { App } from "../app";
import { find } from "../dom";

const mostLetters = 100_000;

export function setUpConsolePanel(app: App): void {
  const { stage } = app;
  const output = find(HTMLElement, "#console-output");
  const input = find(HTMLInputElement, "#console-input");
  const typed: string[] = [];
  let recalled = 0;

  find(HTMLFormElement, "#console form").addEventListener("submit", (event) => {
    event.preventDefault();
    const line = input.value.trim() || (typed.at(-1) ?? "");
    if (line !== typed.at(-1)) typed.push(line);
    recalled = typed.length;
    input.value = "";
    stage.move((cabinet) => {
      cabinet.command(line);
    });
  });
  input.addEventListener("keydown", (event) => {
    if (event.key !== "ArrowUp" && event.key !== "ArrowDown") return;
    event.preventDefault();
    recalled = Math.max(0, Math.min(typed.length, recalled + (event.key === "ArrowUp" ? -1 : 1)));
    input.value = typed[recalled] ?? "";
  });

  stage.watch(() => {
    const text = app.tab === "look" ? stage.cabinet.takeOutput() : "";
    if (text === "") return;
    output.append(text.slice(-mostLetters));
    while (output.childNodes.length > 1 && output.textContent.length > mostLetters) {
      output.firstChild?.remove();
    }
    output.scrollTop = output.scrollHeight;
  });
}
