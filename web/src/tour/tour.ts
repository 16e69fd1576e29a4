import type { App } from "../app";
import { element, fill, find } from "../dom";
import type { Classroom, RomSet } from "../engine/types";
import { complain } from "../notices";
import type { Look } from "../play/stage";
import { messageOf } from "../words";
import type { Step } from "./step";
import { bot } from "./steps/bot";
import { facingUp } from "./steps/facing-up";
import { killScreen } from "./steps/kill-screen";
import { patterns } from "./steps/patterns";
import { phases } from "./steps/phases";
import { sight } from "./steps/sight";
import { targets } from "./steps/targets";
import { theories } from "./steps/theories";

const steps: Step[] = [sight, targets, phases, facingUp, killScreen, theories, patterns, bot];

class Tour {
  private readonly panel = find(HTMLElement, "[data-panel=learn]");
  private readonly root = find(HTMLElement, "#lesson");
  private readonly onOwnSet = find(HTMLInputElement, "#tour-own-set");
  private readonly next = find(HTMLButtonElement, "#step-next");
  private readonly back = find(HTMLButtonElement, "#step-back");
  private readonly numbers: HTMLButtonElement[];
  private index = 0;
  private room: Classroom | undefined;
  private look: Look = { overlay: true, layers: [] };
  private refresh: (() => void) | undefined;
  /** The player's set when the step was staged. */
  private stagedFor: RomSet | undefined;

  constructor(private readonly app: App) {
    this.numbers = steps.map(({ title }, index) => {
      const onclick = this.turnTo.bind(this, index);
      const ariaLabel = `Step ${index + 1}: ${title}`;
      return element("button", { onclick, title, ariaLabel }, String(index + 1));
    });
    find(HTMLElement, "#steps").append(...this.numbers);
    this.next.addEventListener("click", () => {
      if (this.index + 1 < steps.length) this.turnTo(this.index + 1);
      else app.openTab("play");
    });
    this.back.addEventListener("click", () => {
      this.turnTo(this.index - 1);
    });
    this.onOwnSet.addEventListener("change", () => {
      this.begin(this.index);
    });
    app.onLearn = () => {
      if (this.refresh && this.stagedFor === app.own.set) this.showRoom();
      else this.begin(this.index);
    };
    app.stage.watch(() => {
      if (app.tab === "learn") this.refresh?.();
    });
  }

  private turnTo(index: number): void {
    this.begin(index);
    find(HTMLElement, "h2", this.panel).focus({ preventScroll: true });
    scrollTo({ top: 0 });
  }

  private showRoom(): void {
    if (!this.room) return;
    this.app.showGuest({ cabinet: this.room, look: this.look }, "This is the tour's game.");
  }

  private begin(index: number, mayUseOwnSet = true): void {
    const { app, root } = this;
    const step = steps[index];
    if (!step) return;
    const { title, noGhosts } = app.own.cabinet.info();
    const offered =
      mayUseOwnSet && app.own.set !== undefined && noGhosts === undefined && step.runsOnAnySet;
    const set = offered && this.onOwnSet.checked ? app.own.set : undefined;
    this.index = index;
    this.stagedFor = app.own.set;
    this.refresh = undefined;
    this.look = { overlay: true, layers: [] };
    app.stage.speed = 1;

    find(HTMLElement, "label:has(#tour-own-set)").hidden = !offered;
    this.back.disabled = index === 0;
    this.next.textContent = index + 1 < steps.length ? "Next" : "Go and play";
    for (const [i, number] of this.numbers.entries())
      number.ariaCurrent = i === index ? "step" : null;
    fill(this.panel, { heading: step.title, "own-title": title });
    root.innerHTML = step.html; // Our own file, with nothing put into it.

    const freshRoom = (switches: Record<string, string> = {}) => {
      const old = this.room;
      const room = (this.room = app.engine.openClassroom(set));
      this.showRoom();
      old?.delete();
      for (const setting of Object.entries(switches)) room.setSwitch(...setting);
      return room;
    };
    const on = (name: string, action: (value: string) => void) => {
      for (const control of root.querySelectorAll<HTMLInputElement>(`[data-do="${name}"]`)) {
        control.addEventListener(control.matches("button") ? "click" : "change", () => {
          app.stage.move(action.bind(null, control.value));
        });
      }
    };
    app.stage.move(() => {
      try {
        this.refresh = step.begin({ app, root, look: this.look, freshRoom, on });
      } catch (error) {
        if (!set) throw error;
        complain(`This step is on Glimmer, as it cannot run on ${title}: ${messageOf(error)}`);
        this.begin(index, false);
      }
    });
  }
}

export function setUpTour(app: App): void {
  new Tour(app);
}
