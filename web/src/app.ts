import { find, setText } from "./dom";
import type { Cabinet, Control, Engine } from "./engine/types";
import { type Look, Stage } from "./play/stage";
import { OwnGame } from "./sets/own-game";
import * as storage from "./storage";

export type Tab = "play" | "look" | "learn";

/** A cabinet that is not the player's, and of which nothing is kept. */
interface Guest {
  cabinet: Cabinet;
  look: Look;
}

const keepMilliseconds = 5000;

/** Which tab is open, and which cabinet is on the stage. "Play" shows the player's own, "Learn" the
 * tour's, and "Look closer" whichever was there last. */
export class App {
  readonly own: OwnGame;
  readonly ownLook: Look;
  readonly stage: Stage;
  tab: Tab = "play";
  onLearn: () => void = () => undefined;

  private linked: Guest | undefined;

  constructor(readonly engine: Engine) {
    const constants = engine.constants();
    const known = constants.layers.map(({ name }) => name);
    const atFirst = constants.layers.filter((layer) => layer.atFirst).map(({ name }) => name);
    const { overlay = true, layers = atFirst, muted = false } = storage.settings();
    this.own = new OwnGame(engine);
    this.ownLook = { overlay, layers: known.filter((name) => layers.includes(name)) };
    this.stage = new Stage(constants, this.own.cabinet, this.ownLook);
    this.stage.muted = muted;
    if (this.stage.playing) this.stage.offerPlay();

    this.stage.onPress = this.press.bind(this);
    this.own.onReplaced = () => {
      this.showOwn();
      if (this.tab === "learn") this.openTab("play");
    };
    for (const button of document.querySelectorAll<HTMLElement>("[data-tab]")) {
      button.addEventListener("click", () => {
        this.openTab(button.dataset.tab as Tab);
      });
    }
    const keep = () => {
      this.own.keep();
    };
    setInterval(keep, keepMilliseconds);
    document.addEventListener("visibilitychange", keep);
    addEventListener("pagehide", keep);
  }

  get showsOwn(): boolean {
    return this.stage.cabinet === this.own.cabinet;
  }

  openTab(tab: Tab): void {
    this.tab = tab;
    document.body.dataset.open = tab;
    for (const button of document.querySelectorAll<HTMLElement>("nav [data-tab]")) {
      button.ariaCurrent = button.dataset.tab === tab ? "page" : null;
    }
    for (const panel of document.querySelectorAll<HTMLElement>("[data-panel]")) {
      panel.hidden = panel.dataset.panel !== tab;
    }
    if (tab === "play") this.showOwn();
    if (tab === "learn") this.onLearn();
    this.stage.changed();
  }

  openCode(): void {
    this.openTab("look");
    const heading = find(HTMLElement, "#code h2");
    heading.focus({ preventScroll: true });
    heading.scrollIntoView({ block: "start" });
  }

  /** The player's game waits meanwhile. `label` says what this is instead. */
  showGuest({ cabinet, look }: Guest, label: string): void {
    if (!this.own.showingOff) this.own.cabinet.pause();
    this.stage.show(cabinet, look);
    this.labelGuest(label);
  }

  showLinked(cabinet: Cabinet): void {
    const old = this.linked;
    this.linked = { cabinet, look: { ...this.ownLook, overlay: true } };
    this.showGuest(this.linked, "This is the moment that the link leads to.");
    this.openTab("look");
    old?.cabinet.delete();
  }

  /** Starts a game for the player, unless they are in the middle of one. */
  startOrPause(): void {
    const game = this.stage.cabinet.game();
    if (this.showsOwn && (this.own.showingOff || (game && !game.inGame))) this.newGame();
    else this.stage.togglePlay();
  }

  newGame(): void {
    this.stage.move(() => {
      this.own.newGame();
    });
  }

  changeLook(change: Partial<Look>): void {
    const { overlay, layers } = Object.assign(this.stage.look, change);
    if (this.showsOwn) storage.changeSettings({ overlay, layers });
    this.stage.changed();
  }

  private showOwn(): void {
    if (!this.showsOwn) this.stage.show(this.own.cabinet, this.ownLook);
    this.labelGuest("");
    this.stage.changed();
  }

  private labelGuest(label: string): void {
    const note = find(HTMLElement, "#guest");
    note.hidden = label === "";
    setText(find(HTMLElement, "span", note), label);
  }

  /** In "Look closer" a paused game stays so, and a direction can be held for a frame step. */
  private press(control: Control): void {
    if (this.tab === "look") {
      if (this.showsOwn) this.own.showingOff = false;
      return;
    }
    this.stage.act((cabinet) => {
      if (this.showsOwn && this.own.showingOff && control === "coin") this.own.leaveShow();
      else if (this.showsOwn && this.own.showingOff) this.own.newGame();
      if (!this.stage.playing) cabinet.resume();
    });
  }
}
