import { fill, find } from "../../dom";
import type { Classroom } from "../../engine/types";
import { count, cssColour, hex } from "../../words";
import { ring } from "../marks";
import type { Step } from "../step";
import html from "./patterns.html?raw";

/** Each try waits so many frames more on the title page. */
const waitStep = 61;

export const patterns: Step = {
  title: "Why patterns work",
  html,
  runsOnAnySet: false,
  begin({ app, root, look, freshRoom, on }) {
    const unseeded = find(HTMLInputElement, "[data-do=unseeded]", root);
    let room: Classroom;
    let tries = 0;
    const again = () => {
      room.repeatPattern(waitStep * (1 + (tries++ % 5)));
      app.stage.offerPlay();
    };
    const start = () => {
      room = freshRoom({ random: unseeded.checked ? "unseeded" : "seeded" });
      again();
      const colours = (room.game()?.ghosts ?? []).map(({ colour }) => cssColour(colour));
      look.annotate = (context) => {
        for (const [index, shadow] of (room.pattern()?.shadows ?? []).entries()) {
          ring(context, shadow, 9, colours[index - 1] ?? "#fff");
        }
      };
    };
    look.overlay = false;
    start();
    on("unseeded", start);
    on("again", again);
    return () => {
      const facts = room.pattern();
      if (!facts) return;
      const { first, second, frame, frames, parting } = facts;
      if (frame === frames) room.pause();
      fill(root, {
        "first-random": hex(first.random),
        "first-score": count(first.score),
        "second-random": hex(second.random),
        "second-score": count(second.score),
        verdict:
          parting === undefined
            ? `✓ The same, to the pixel, for ${count(frame)} frames.`
            : `✗ The games parted at frame ${count(parting)}. The pattern is broken.`,
      });
    };
  },
};
