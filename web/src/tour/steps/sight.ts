import { fill, find, row } from "../../dom";
import type { Decision, Exit, Scene } from "../../engine/types";
import { ghostName } from "../../panels/ghost-name";
import { arrows } from "../../words";
import { centreOf, line, ring, square } from "../marks";
import type { Step } from "../step";
import html from "./sight.html?raw";

const results: Record<Exit["verdict"], string> = {
  wall: "a wall",
  back: "the way back",
  barred: "not allowed",
  chosen: "✓ taken",
  farther: "farther",
  tie: "loses the tie",
  passed: "passed over",
};

function isOpen({ verdict }: Exit): boolean {
  return !["wall", "back", "barred"].includes(verdict);
}

function exitRow(exit: Exit, { target }: Decision): HTMLElement {
  const across = Math.abs(exit.tile.column - target.column);
  const down = Math.abs(exit.tile.row - target.row);
  const sum = isOpen(exit) ? `${across}² + ${down}² = ${exit.distance}` : "";
  const made = row(`${arrows[exit.direction]} ${exit.direction}`, sum, results[exit.verdict]);
  made.className = exit.verdict === "chosen" ? "best" : isOpen(exit) ? "" : "quiet";
  return made;
}

export const sight: Step = {
  title: "One tile of sight",
  html,
  runsOnAnySet: true,
  begin({ app, root, look, freshRoom, on }) {
    const room = freshRoom();
    const working = find(HTMLElement, "#working", root);
    let decision: Decision | undefined;

    const ask = (scene: Scene) => {
      const asked = (decision = room.findScene(scene, 0));
      const ghost = asked && room.game()?.ghosts[asked.ghost];
      if (!asked || !ghost) return;
      const moment = room.history(0).now;
      const open = asked.exits.filter(isOpen);
      look.layers = ["targets"];
      look.alone = asked.ghost;
      look.annotate = (context) => {
        if (!working.hidden || room.history(0).now !== moment) return;
        for (const { tile } of open) line(context, centreOf(tile), centreOf(asked.target), "#fff");
        for (const { tile } of open) square(context, tile, "#fff");
        ring(context, centreOf(asked.origin), 17, "#ffe45e");
      };
      working.hidden = true;
      fill(root, { verdict: "" });
      find(HTMLElement, "#asked", root).replaceChildren(ghostName(ghost, asked.ghost));
      find(HTMLElement, "tbody", root).replaceChildren(
        ...asked.exits.map((e) => exitRow(e, asked)),
      );
      for (const button of root.querySelectorAll<HTMLButtonElement>("#answers button")) {
        button.disabled = !open.some(({ direction }) => direction === button.value);
      }
    };

    on("find", (scene) => {
      ask(scene as Scene);
    });
    on("answer", (way) => {
      const chosen = decision?.exits.find(({ verdict }) => verdict === "chosen")?.direction ?? "";
      const verdict = way === chosen ? `✓ Yes, it goes ${chosen}.` : `✗ No, it goes ${chosen}.`;
      fill(root, { verdict: `${verdict} Press Run, under the screen, to watch it.` });
      working.hidden = false;
      look.layers = ["targets", "junctions"];
    });
    room.beginGame(app.stage.constants.busyLevel);
    ask("junction");
    return () => undefined;
  },
};
