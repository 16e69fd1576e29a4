import { fill } from "../../dom";
import { count } from "../../words";
import type { Step } from "../step";
import html from "./bot.html?raw";

export const bot: Step = {
  title: "A bot that steers by rays",
  html,
  runsOnAnySet: false,
  begin({ app, root, look, freshRoom, on }) {
    const room = freshRoom();
    look.layers = ["pilot"];
    room.beginGame(app.stage.constants.busyLevel);
    room.findDanger();
    app.stage.offerPlay();
    on("danger", room.findDanger.bind(room));
    on("bot", () => {
      room.playOn(1);
      room.resume();
    });
    return () => {
      const game = room.game();
      const pilot = game?.pilot;
      fill(root, {
        state: pilot?.state ?? "You steer",
        urgency: pilot ? `${Math.round(100 * pilot.urgency)}%` : "–",
        score: count(game?.score ?? 0),
        detail: pilot?.detail ? `It ${pilot.detail}.` : "",
      });
    };
  },
};
