import type { Cabinet, Constants, Control, Game, OverlayOptions } from "../engine/types";
import { Hands } from "../input/hands";
import { attempt, complain, say } from "../notices";
import { type Annotate, Screen } from "./screen";
import { Speaker } from "./speaker";

/** How a cabinet is shown. */
export interface Look extends OverlayOptions {
  overlay: boolean;
  annotate?: Annotate | undefined;
}

/** Brings a part of the page up to date. A program with no profile has no `game`. */
export type View = (game: Game | undefined) => void;

/** The page's text follows the game this often. */
const refreshMilliseconds = 200;
/** A long job gets this much of each refresh of the display. */
const workMilliseconds = 12;

export const prefersStillness = matchMedia("(prefers-reduced-motion: reduce)");

/** Runs, draws and plays one cabinet at a time. In a hidden tab it rests. */
export class Stage {
  readonly screen = new Screen(() => (this.needsDrawing = true));
  readonly speaker: Speaker;
  readonly hands: Hands;
  speed = 1;
  muted = false;
  /** Comes before the board sees each press. */
  onPress: (control: Control) => void = () => undefined;
  onTick: () => void = () => undefined;

  private readonly views: View[] = [];
  private needsDrawing = true;
  private needsRefresh = true;
  private lastRefresh = -Infinity;
  private lastTick = 0;
  /** In seconds. It runs at `speed`, and only during play. */
  private clock = 0;

  constructor(
    readonly constants: Constants,
    public cabinet: Cabinet,
    public look: Look,
  ) {
    this.speaker = new Speaker(constants.sampleRate);
    this.hands = new Hands(
      (control) => {
        void this.speaker.wake(); // A pad's press is no event of the page's.
        this.onPress(control);
      },
      (held) => {
        this.cabinet.hold(held.reduce((bits, control) => bits | constants.controls[control], 0));
      },
    );
    document.addEventListener("visibilitychange", () => {
      this.hands.letGo();
      this.speaker.setWanted(false);
    });
    requestAnimationFrame(this.tick);
  }

  get playing(): boolean {
    return this.cabinet.activity() !== "paused";
  }

  watch(view: View): void {
    this.views.push(view);
  }

  show(cabinet: Cabinet, look: Look): void {
    this.hands.letGo();
    this.cabinet = cabinet;
    this.look = look;
    this.changed();
  }

  /** Does something that the user asked for, and shows the result at once. */
  act(action: (cabinet: Cabinet) => unknown): void {
    attempt(() => action(this.cabinet));
    this.changed();
  }

  /** The same for a move in time. A swipe that was still held would take over from the replay. */
  move(action: (cabinet: Cabinet) => unknown): void {
    this.hands.set("swipe", undefined);
    this.act(action);
  }

  togglePlay(): void {
    this.move((cabinet) => {
      if (this.playing) cabinet.pause();
      else cabinet.resume();
    });
  }

  /** Plays, unless the user has asked that nothing move by itself. */
  offerPlay(): void {
    if (prefersStillness.matches) this.cabinet.pause();
    else this.cabinet.resume();
  }

  changed(): void {
    this.needsDrawing = this.needsRefresh = true;
    this.lastRefresh = -Infinity;
  }

  private readonly tick = (milliseconds: number): void => {
    requestAnimationFrame(this.tick);
    const seconds = (milliseconds - this.lastTick) / 1000;
    this.lastTick = milliseconds;
    if (document.hidden) return;
    try {
      this.onTick();
      this.run(seconds);
      this.present(milliseconds);
    } catch (error) {
      this.cabinet.pause();
      complain(error);
    }
  };

  private run(seconds: number): void {
    const { cabinet } = this;
    const activity = cabinet.activity();
    this.speaker.setWanted(activity === "playing" && this.speed === 1 && !this.muted);
    if (activity === "playing") {
      this.clock += seconds * this.speed;
      for (let due = cabinet.framesDue(this.clock); due > 0; due--) {
        cabinet.advance();
        this.speaker.playFrameOf(cabinet);
        this.needsDrawing = this.needsRefresh = true;
      }
    } else if (activity === "working") {
      const deadline = performance.now() + workMilliseconds;
      while (cabinet.activity() === "working" && performance.now() < deadline) cabinet.advance();
      this.needsDrawing = this.needsRefresh = true;
    }
  }

  private present(milliseconds: number): void {
    const { cabinet, look } = this;
    if (this.needsDrawing) {
      this.needsDrawing = false;
      this.screen.draw(cabinet, look.overlay ? look : undefined, look.annotate);
    }
    if (this.needsRefresh && milliseconds - this.lastRefresh >= refreshMilliseconds) {
      this.needsRefresh = false;
      this.lastRefresh = milliseconds;
      for (const { text, problem } of cabinet.takeNotices()) (problem ? complain : say)(text);
      const game = cabinet.game();
      for (const view of this.views) view(game);
    }
  }
}
