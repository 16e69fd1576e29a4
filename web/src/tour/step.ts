import type { App } from "../app";
import type { Classroom } from "../engine/types";
import type { Look } from "../play/stage";

/** What a step has to work with. */
export interface Lesson {
  app: App;
  /** Holds the step's `html`. */
  root: HTMLElement;
  /** May be changed. */
  look: Look;
  /** Puts a machine at power-on on the stage, with these switches, in place of the last. */
  freshRoom: (switches?: Record<string, string>) => Classroom;
  /** For the buttons and inputs whose `data-do` is `name`. The action is given their value. */
  on: (name: string, action: (value: string) => void) => void;
}

export interface Step {
  title: string;
  html: string;
  /** If not, it needs a switch that only the bundled game has. */
  runsOnAnySet: boolean;
  /** Stages the first scene. Returns what brings the text up to date as the machine runs. */
  begin: (lesson: Lesson) => () => void;
}
