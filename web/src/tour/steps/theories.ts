import { element, fill, find, list, row } from "../../dom";
import type { Classroom, Theory } from "../../engine/types";
import { count } from "../../words";
import type { Step } from "../step";
import html from "./theories.html?raw";

const names: Record<string, string> = {
  greedy: "Straight line",
  shortest_path: "Shortest path",
  scent: "Scent",
  chance: "Guessing",
};

function theoryRow({ key, hits, total }: Theory, rank: number): HTMLElement {
  const name = names[key] ?? key;
  const bar = element("progress", { max: Math.max(total, 1), value: hits, ariaLabel: name });
  const share = total === 0 ? "" : ` ${Math.floor((100 * hits) / total)}%`;
  const made = row(name, element("span", { className: "bar" }, bar, share), count(hits));
  made.className = rank === 0 ? "best" : "";
  return made;
}

export const theories: Step = {
  title: "A scent, or a path?",
  html,
  runsOnAnySet: false,
  begin({ app, root, look, freshRoom, on }) {
    const stretch = Math.round(120 * app.stage.constants.framesPerSecond);
    const scent = find(HTMLInputElement, "[data-do=scent]", root);
    let room: Classroom;
    const playOn = () => {
      room.playOn(stretch);
      app.stage.offerPlay();
    };
    const start = () => {
      room = freshRoom({ hunters: scent.checked ? "scent" : "classic" });
      room.keepScore();
      room.beginGame(app.stage.constants.busyLevel);
      look.layers = scent.checked ? ["scent", "junctions"] : ["targets", "junctions"];
      playOn();
    };
    start();
    on("scent", start);
    on("more", playOn);
    return () => {
      const rows = room.theories();
      const [best] = rows;
      if (!best) return;
      const name = names[best.key] ?? best.key;
      list(find(HTMLElement, "tbody", root), rows, theoryRow);
      fill(root, {
        total: count(best.total),
        verdict:
          best.hits === best.total
            ? `${name} has not been wrong once.`
            : `No theory is always right now, and ${name.toLowerCase()} leads.`,
      });
    };
  },
};
