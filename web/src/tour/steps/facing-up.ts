import { fill, find, row } from "../../dom";
import type { Direction, Sum } from "../../engine/types";
import { ghostName } from "../../panels/ghost-name";
import { hex, spelled } from "../../words";
import type { Step } from "../step";
import html from "./facing-up.html?raw";

function pair(word: number): string {
  return `${hex(word >> 8, 2)}·${hex(word & 0xff, 2)}`;
}

function sumRow({ instruction, left, right, result }: Sum): HTMLElement {
  const carries = (left & 0xff) + (right & 0xff) > 0xff;
  const made = row(
    instruction,
    `${pair(left)} + ${pair(right)} = ${pair(result)}`,
    carries ? "yes" : "no",
  );
  made.className = carries ? "best" : "";
  return made;
}

export const facingUp: Step = {
  title: "The facing-up bug",
  html,
  runsOnAnySet: true,
  begin({ app, root, look, freshRoom, on }) {
    const room = freshRoom();
    let sums: Sum[] = [];
    let moment = 0;
    /** Where the text is about, for when the reader comes back from the debugger. */
    let returnTo: number | undefined;
    const face = (way: string) => {
      const decision = room.findScene(`aim-${way as Direction}`, 0);
      const ghost = decision && room.game()?.ghosts[decision.ghost];
      if (!decision?.aiming || !ghost) return;
      const { player, intended, ahead, reach } = decision.aiming;
      const slip = intended.column - ahead.column;
      const outcome =
        slip === 0
          ? "and so is the target."
          : `but the target is ${spelled(ahead)}: ${Math.abs(slip)} tiles to the ${slip > 0 ? "left" : "right"}.`;
      sums = decision.aiming.sums;
      moment = room.history(0).now;
      look.alone = decision.ghost;
      fill(root, {
        reach,
        verdict: `The player is at ${spelled(player)}, facing ${way}. The tile ${reach} ahead is ${spelled(intended)}, ${outcome}`,
      });
      find(HTMLElement, "#aimer", root).replaceChildren(ghostName(ghost, decision.ghost));
      find(HTMLElement, "#sums", root).hidden = sums.length === 0;
      find(HTMLElement, "tbody", root).replaceChildren(...sums.map(sumRow));
      for (const button of root.querySelectorAll<HTMLButtonElement>("#facings button")) {
        button.ariaPressed = String(button.value === way);
      }
    };
    look.layers = ["targets", "aiming"];
    room.beginGame(app.stage.constants.busyLevel);
    face("up");
    on("face", face);
    on("debug", () => {
      returnTo = moment;
      if (sums[0]) room.travel(sums[0].time);
      app.openCode();
    });
    return () => {
      if (returnTo === undefined) return;
      room.travel(returnTo);
      returnTo = undefined;
      app.stage.changed();
    };
  },
};
