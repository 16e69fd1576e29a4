import { element, fill, find, list } from "../../dom";
import type { Scene } from "../../engine/types";
import { count } from "../../words";
import type { Step } from "../step";
import html from "./phases.html?raw";

const leadFrames = 100;

export const phases: Step = {
  title: "Scatter, chase and fright",
  html,
  runsOnAnySet: true,
  begin({ app, root, look, freshRoom, on }) {
    const room = freshRoom();
    const show = (scene: string) => {
      room.findScene(scene as Scene, leadFrames);
      app.stage.offerPlay();
    };
    look.layers = ["targets", "paths", "state"];
    app.stage.speed = 0.5;
    room.beginGame(1);
    show("phase-change");
    on("find", show);
    return () => {
      const game = room.game();
      if (!game) return;
      const frightened = game.ghostMode === "frightened";
      fill(root, {
        mode: game.inPlay ? game.ghostMode : "–",
        timer: `${count(game.phaseTimer)}${frightened ? ", paused" : ""}`,
        fright: frightened ? count(game.frightLeft) : "–",
      });
      const events = room.recentEvents().slice(-5);
      list(find(HTMLElement, ".log", root), events, (text) => element("li", {}, text));
    };
  },
};
