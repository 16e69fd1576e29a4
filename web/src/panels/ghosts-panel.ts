import type { App } from "../app";
import { element, fill, find, list } from "../dom";
import type { Ghost } from "../engine/types";
import { listenToSwipes } from "../input/swipes";
import { capitalised } from "../words";
import { ghostName } from "./ghost-name";

/** How near a tap must be to a ghost, in the game's pixels. */
const reach = 14;

function offerLayers(app: App): void {
  const { stage } = app;
  const area = find(HTMLElement, "#layers");
  const boxes = stage.constants.layers.map(({ name, description }) => {
    const box = element("input", { type: "checkbox", name });
    box.addEventListener("change", () => {
      const layers = boxes.filter((each) => each.checked).map((each) => each.name);
      app.changeLook({ overlay: true, layers });
    });
    const hint = name === "state" ? "Reversals" : description; // The page is the side panel here.
    const words = element("span", {}, capitalised(name), element("small", {}, hint));
    area.append(element("label", {}, box, words));
    return box;
  });
  stage.watch(() => {
    if (app.tab !== "look") return;
    for (const box of boxes) box.checked = stage.look.layers.includes(box.name);
  });
}

export function setUpGhostsPanel(app: App): void {
  const { stage } = app;
  const panel = find(HTMLElement, "#ghosts");
  const cards = find(HTMLElement, ".cards", panel);
  const alone = find(HTMLInputElement, "#alone");
  const toCode = find(HTMLButtonElement, "#to-code");
  const caught = find(HTMLElement, "#caught");
  let chosen = 0;
  offerLayers(app);

  const choose = (index: number) => {
    chosen = index;
    if (stage.look.alone !== undefined) stage.look.alone = index;
    stage.changed();
  };
  const card = (ghost: Pick<Ghost, "name" | "colour">, index: number) => {
    const parts = ["state", "aim", "note"].map((name) => {
      const part = element("span", { className: name });
      part.dataset.fill = name;
      return part;
    });
    return element(
      "button",
      { onclick: choose.bind(null, index) },
      ghostName(ghost, index),
      ...parts,
    );
  };

  listenToSwipes(stage.screen.element, stage.hands, (event) => {
    const game = stage.cabinet.game();
    // A slip of the finger must not stop someone's game.
    const busy = app.tab === "play" && stage.playing && !app.own.showingOff;
    if (!game?.inPlay || (busy && event.pointerType !== "mouse")) return;
    const { x, y } = stage.screen.placeOf(event);
    const distances = game.ghosts.map((ghost) => Math.hypot(ghost.x - x, ghost.y - y));
    if (Math.min(...distances) > reach) return;
    choose(distances.indexOf(Math.min(...distances)));
    stage.move((cabinet) => {
      cabinet.pause();
    });
    app.openTab("look");
    find(HTMLElement, "#decision").scrollIntoView({ block: "nearest" });
  });
  alone.addEventListener("change", () => {
    app.changeLook({ overlay: true, alone: alone.checked ? chosen : undefined });
  });
  toCode.addEventListener("click", () => {
    stage.move((cabinet) => {
      const decision = cabinet.game()?.ghosts[chosen]?.decision;
      if (decision) cabinet.travel(decision.time);
    });
    app.openCode();
  });

  stage.watch((game) => {
    if (app.tab !== "look") return;
    const ghosts = game?.ghosts ?? [];
    panel.classList.toggle("unknown", ghosts.length === 0);
    fill(panel, { lack: stage.cabinet.info().noGhosts ?? "" });
    const names = ghosts.map(({ name, colour }) => ({ name, colour }));
    list(cards, names, card);
    for (const [index, { state, aim, footnote, counters }] of ghosts.entries()) {
      const button = cards.children[index];
      if (!button) continue;
      button.ariaPressed = String(index === chosen);
      fill(button, { state, aim, note: [...counters, footnote].filter(Boolean).join(" · ") });
    }
    const ghost = ghosts[chosen];
    fill(panel, {
      name: ghost?.name ?? "",
      sentence: ghost?.decision?.sentence ?? `${ghost?.name ?? ""} has not come to a junction yet.`,
    });
    toCode.disabled = !ghost?.decision;
    alone.checked = stage.look.alone !== undefined;
  });
  stage.watch((game) => {
    const lines = stage.look.overlay ? (game?.caught ?? []) : [];
    caught.hidden = lines.length === 0;
    list(caught, lines, (line, index) => element(index === 0 ? "b" : "span", {}, line));
  });
}
