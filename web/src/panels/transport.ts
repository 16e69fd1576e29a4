// The controls under the screen, and those in the header.
import type { App } from "../app";
import { find } from "../dom";
import type { Game } from "../engine/types";
import { watchGamepads } from "../input/gamepads";
import { listenToKeyboard } from "../input/keyboard";
import * as storage from "../storage";

export function setUpTransport(app: App): void {
  const { stage } = app;
  const stepFrames = (count: number) => () => {
    stage.move((cabinet) => {
      cabinet.stepFrames(count);
    });
  };
  const toggleOverlay = () => {
    app.changeLook({ overlay: !stage.look.overlay });
  };
  const toggleSound = () => {
    storage.changeSettings({ muted: (stage.muted = !stage.muted) });
    stage.changed();
  };
  const togglePlay = stage.togglePlay.bind(stage);
  const startOrPause = app.startOrPause.bind(app);

  const button = (selector: string, action: () => void) => {
    const found = find(HTMLButtonElement, selector);
    found.addEventListener("click", action);
    return found;
  };
  const play = button("#play", togglePlay);
  const overlay = button("#show-overlay", toggleOverlay);
  const sound = button("#sound", toggleSound);
  const prompt = button("#prompt", startOrPause);
  button("#frame-back", stepFrames(-1));
  button("#frame-on", stepFrames(1));
  const speed = find(HTMLSelectElement, "#speed");
  speed.addEventListener("change", () => (stage.speed = Number(speed.value)));

  listenToKeyboard(stage.hands, {
    enter: startOrPause,
    p: togglePlay,
    o: toggleOverlay,
    m: toggleSound,
    ",": stepFrames(-1),
    ".": stepFrames(1),
  });
  stage.onTick = watchGamepads(stage.hands, startOrPause);

  /** What a press of the large button on the screen would do, if it has one. */
  const promptText = (game: Game | undefined) => {
    if (app.tab !== "play") return "";
    if (app.own.showingOff || (game && !game.inGame)) return "Start";
    return stage.playing ? "" : "Continue";
  };
  stage.watch((game) => {
    const label = stage.playing ? "Pause" : "Run";
    if (play.ariaLabel !== label) play.ariaLabel = play.title = label;
    overlay.ariaPressed = String(stage.look.overlay);
    sound.ariaPressed = String(!stage.muted);
    if (Number(speed.value) !== stage.speed) speed.value = String(stage.speed);
    const text = promptText(game);
    if (prompt.textContent !== text) prompt.textContent = text;
    prompt.hidden = text === "";
  });
}
