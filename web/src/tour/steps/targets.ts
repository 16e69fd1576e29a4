import { find, list, row } from "../../dom";
import { ghostName } from "../../panels/ghost-name";
import { spelled } from "../../words";
import type { Step } from "../step";
import html from "./targets.html?raw";

export const targets: Step = {
  title: "Four targets, four characters",
  html,
  runsOnAnySet: true,
  begin({ app, root, look, freshRoom, on }) {
    const room = freshRoom();
    const findChase = () => {
      room.findScene("chase", 0);
      app.stage.offerPlay();
    };
    look.layers = ["targets", "aiming"];
    app.stage.speed = 0.5;
    room.beginGame(app.stage.constants.busyLevel);
    findChase();
    on("again", findChase);
    on("alone", (index) => (look.alone = index === "" ? undefined : Number(index)));

    const buttons = root.querySelectorAll<HTMLButtonElement>("#solo button");
    for (const [index, button] of [...buttons].slice(0, -1).entries()) {
      const ghost = room.game()?.ghosts[index];
      if (ghost) button.append(ghostName(ghost, index));
      else button.remove();
    }
    return () => {
      for (const each of buttons)
        each.ariaPressed = String(each.value === String(look.alone ?? ""));
      const ghosts = room.game()?.ghosts ?? [];
      const facts = ghosts.map(({ name, colour, aim, target }) => ({ name, colour, aim, target }));
      list(find(HTMLElement, "tbody", root), facts, (ghost, index) =>
        row(ghostName(ghost, index), ghost.aim, ghost.target ? spelled(ghost.target) : "–"),
      );
    };
  },
};
