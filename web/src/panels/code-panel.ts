import type { App } from "../app";
import { element, fill, find, list } from "../dom";
import type { CodeRow } from "../engine/types";
import { hex } from "../words";

const rowsShown = 13;

export function setUpCodePanel(app: App): void {
  const { stage } = app;
  const panel = find(HTMLElement, "#code");
  const listing = find(HTMLElement, "#listing");
  const command = (line: string) => {
    stage.move((cabinet) => {
      cabinet.command(line);
    });
  };
  for (const button of panel.querySelectorAll<HTMLElement>("[data-command]")) {
    button.addEventListener("click", command.bind(null, button.dataset.command ?? ""));
  }

  const codeRow = ({ address, label, bytes, text, current, breakpoint }: CodeRow) => {
    const toggle = element("button", {
      className: "breakpoint",
      value: String(address),
      ariaLabel: `Breakpoint at ${hex(address)}`,
      ariaPressed: String(breakpoint),
      onclick: () => {
        stage.act((cabinet) => {
          cabinet.toggleBreakpoint(address);
        });
      },
    });
    return element(
      "li",
      { ariaCurrent: current ? "step" : null },
      ...(label ? [element("span", { className: "label" }, `${label}:`)] : []),
      toggle,
      element("span", { className: "address" }, hex(address)),
      element("span", { className: "bytes" }, bytes),
      element("span", { className: "text" }, text),
    );
  };
  const breakpointRow = ({ number, text }: { number: number; text: string }) => {
    const onclick = command.bind(null, `delete ${number}`);
    const remove = element("button", { onclick, ariaLabel: `Remove breakpoint ${text}` }, "Remove");
    return element("li", {}, element("code", {}, `${number}  ${text}`), remove);
  };

  stage.watch(() => {
    if (app.tab !== "look") return;
    const { position, rows, registers, flags, breakpoints } = stage.cabinet.processor(rowsShown);
    const focused = listing.querySelector<HTMLButtonElement>(":focus")?.value;
    list(listing, rows, codeRow);
    if (focused) listing.querySelector<HTMLElement>(`[value="${focused}"]`)?.focus();
    const values = [
      ...registers.map(({ name, value }) => [name.toUpperCase(), hex(value)] as const),
      ["Flags", flags] as const,
    ];
    list(find(HTMLElement, "#registers"), values, ([name, value]) =>
      element("div", {}, element("dt", {}, name), element("dd", {}, value)),
    );
    list(find(HTMLElement, "#breakpoints"), breakpoints, breakpointRow);
    fill(panel, { position });
  });
}
