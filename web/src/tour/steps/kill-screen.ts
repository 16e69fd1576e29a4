import { fill, find } from "../../dom";
import type { Classroom, Sum } from "../../engine/types";
import { prefersStillness } from "../../play/stage";
import type { Step } from "../step";
import html from "./kill-screen.html?raw";

export const killScreen: Step = {
  title: "Level 256",
  html,
  runsOnAnySet: true,
  begin({ app, root, look, freshRoom, on }) {
    let room: Classroom;
    let sum: Sum | undefined;
    const start = (level: string) => {
      room = freshRoom();
      room.beginGame(Number(level));
      sum = room.levelSum();
      if (sum && !prefersStillness.matches) room.travel(sum.time);
      app.stage.offerPlay();
      find(HTMLButtonElement, "[data-do=debug]", root).disabled = !sum;
      fill(root, { level, sum: sum ? `${sum.left} + ${sum.right} = ${sum.result}` : "not seen" });
      for (const button of root.querySelectorAll<HTMLButtonElement>("[data-do=level]")) {
        button.ariaPressed = String(button.value === level);
      }
    };
    look.overlay = false;
    start("256");
    on("level", start);
    on("debug", () => {
      if (sum) room.travel(sum.time);
      app.openCode();
    });
    return () => {
      const { dotsDrawn, dotsLeft } = room.levelFacts();
      const short = room.game()?.inPlay === true && dotsDrawn < dotsLeft;
      fill(root, {
        drawn: dotsDrawn,
        needed: dotsLeft,
        verdict: short ? `${dotsLeft - dotsDrawn} dots are missing, so this level never ends.` : "",
      });
    };
  },
};
