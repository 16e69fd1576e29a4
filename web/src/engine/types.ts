// What the WebAssembly modules offer. web/engine/bindings.cpp and web/loader/bindings.cpp are the
// other side. Times are T-states since power-on, and places are pixels of the upright picture.

export type Direction = "up" | "left" | "down" | "right";
export type Control = Direction | "coin" | "start1" | "start2";

export interface Point {
  x: number;
  y: number;
}

export interface Tile {
  column: number;
  row: number;
}

export interface RomSet {
  name: string;
  title: string;
  chips: Uint8Array;
  formerChips?: Uint8Array | undefined;
  /** If it is a hack, those that it was made from. */
  parentChips?: Uint8Array | undefined;
  /** The user's own, with the files that it names. */
  profile?:
    { path: string; text: string; files: { name: string; bytes: Uint8Array }[] } | undefined;
  switches: number;
  warnings: string[];
  symbols: { name: string; value: number }[];
  labels: { name: string; value: number }[];
}

export interface SetInfo {
  name: string;
  title: string;
  bundled: boolean;
  hasProfile: boolean;
  /** Why its ghosts cannot be shown, if they cannot. */
  noGhosts?: string;
}

export interface DipSwitch {
  name: string;
  value: string;
  choices: string[];
}

export interface Ghost extends Point {
  name: string;
  colour: number;
  state: string;
  aim: string;
  footnote: string;
  /** What it waits for in the house. */
  counters: string[];
  target?: Tile;
  /** Its latest choice at a junction. */
  decision?: { time: number; sentence: string };
}

export interface Game {
  inGame: boolean;
  inPlay: boolean;
  level: number;
  lives: number;
  score: number;
  assisted: boolean;
  ghostMode: string;
  phaseTimer: number;
  frightLeft: number;
  player: Tile;
  ghosts: Ghost[];
  /** Who caught the player, and how. */
  caught: string[];
  pilot?: { state: string; detail: string; urgency: number };
}

export type Period = "idle" | "scatter" | "chase" | "frightened" | "death";

export interface History {
  earliest: number;
  now: number;
  latest: number;
  frame: number;
  bands: { time: number; period: Period }[];
  reversals: { time: number; ghost: string }[];
}

export interface CodeRow {
  address: number;
  label: string;
  bytes: string;
  text: string;
  current: boolean;
  breakpoint: boolean;
}

export interface Processor {
  position: string;
  rows: CodeRow[];
  registers: { name: string; value: number }[];
  flags: string;
  breakpoints: { number: number; text: string }[];
}

export interface OverlayOptions {
  layers: string[];
  /** Only this ghost's marks are drawn. */
  alone?: number | undefined;
}

/** web/engine/drawing.cpp gives the layout of the numbers. */
export interface Drawing {
  numbers: Float32Array;
  texts: string[];
}

export interface Sound {
  /** At 96 kHz and the scale of 16 bits. */
  samples: Float32Array;
  /** Seconds of it to queue first. */
  silence: number;
  stretch: number;
}

export interface Notice {
  text: string;
  problem: boolean;
}

export type SavedKind = "state" | "replay";

/** One running set. A typed array that it returns for a picture, a drawing or a sound is a view of
 * its memory, which lasts until the next call. */
export interface Cabinet {
  delete(): void;
  info(): SetInfo;

  /** It plays at the board's pace, or works as fast as it can towards a goal. */
  activity(): "paused" | "playing" | "working";
  resume(): void;
  pause(): void;
  framesDue(seconds: number): number;
  /** A frame of play, or a small piece of work. */
  advance(): void;
  sound(queuedSeconds: number): Sound | undefined;
  takeNotices(): Notice[];

  hold(controls: number): void;
  newGame(): void;
  /** Lets the autopilot play, from a moment with something to see. */
  showOff(): void;
  reset(): void;
  returnToTitle(): void;
  switches(): DipSwitch[];
  setSwitch(name: string, value: string): void;
  record(): number;
  setRecord(score: number): void;

  picture(): Uint8Array<ArrayBuffer>;
  drawing(options: OverlayOptions): Drawing | undefined;
  game(): Game | undefined;

  history(span: number): History;
  travel(time: number): void;
  stepFrames(count: number): void;

  processor(rows: number): Processor;
  toggleBreakpoint(address: number): void;
  command(line: string): void;
  takeOutput(): string;

  worthKeeping(): boolean;
  saveState(): Uint8Array;
  saveReplay(): Uint8Array;
  load(kind: SavedKind, file: Uint8Array, name: string): void;
  prologue(): Uint8Array;
  setPrologue(replay: Uint8Array): void;
  link(): Uint8Array;
  followLink(replay: Uint8Array): void;
}

export type Scene =
  "junction" | "tie" | "chase" | "phase-change" | "energizer" | `aim-${Direction}`;

export interface Exit {
  direction: Direction;
  tile: Tile;
  verdict: "wall" | "back" | "barred" | "chosen" | "farther" | "tie" | "passed";
  distance: number;
}

export interface Sum {
  time: number;
  instruction: string;
  left: number;
  right: number;
  result: number;
}

export interface Decision {
  ghost: number;
  origin: Tile;
  target: Tile;
  /** In the order in which they win ties. */
  exits: Exit[];
  aiming?: { player: Tile; intended: Tile; ahead: Tile; reach: number; sums: Sum[] };
}

export interface LevelFacts {
  dotsDrawn: number;
  dotsLeft: number;
}

export interface Theory {
  key: string;
  hits: number;
  total: number;
}

export interface PatternFacts {
  frame: number;
  frames: number;
  /** Once the games have been seen to part, the frame at which they did. */
  parting?: number;
  first: { score: number; random: number };
  second: { score: number; random: number };
  /** The player and then each ghost, in the first game. */
  shadows: Point[];
}

/** A cabinet in which the tour's scenes are staged. */
export interface Classroom extends Cabinet {
  beginGame(level: number): void;
  findScene(scene: Scene, leadFrames: number): Decision | undefined;
  findDanger(): void;
  playOn(frames: number): void;
  /** Reversals and changes of mode in the last ten seconds, in words. */
  recentEvents(): string[];
  levelSum(): Sum | undefined;
  levelFacts(): LevelFacts;
  keepScore(): void;
  theories(): Theory[];
  repeatPattern(waitFrames: number): void;
  pattern(): PatternFacts | undefined;
}

export interface Constants {
  framesPerSecond: number;
  tStatesPerFrame: number;
  sampleRate: number;
  /** One on which there is much chasing to see. */
  busyLevel: number;
  controls: Record<Control, number>;
  layers: { name: string; description: string; atFirst: boolean }[];
}

export interface Engine {
  constants(): Constants;
  /** With no set, it is the bundled game. */
  openCabinet(set: RomSet | undefined): Cabinet;
  openClassroom(set: RomSet | undefined): Classroom;
  /** Whether a file that begins so, and has this name, is a state or a replay. */
  savedKind(start: Uint8Array, name: string): SavedKind | undefined;
  /** For the benchmark: runs a replay of the bundled game, with no picture or sound. */
  verifyReplay(replay: Uint8Array): boolean;
}

export interface Loader {
  FS: {
    mkdir(path: string): void;
    chdir(path: string): void;
    mount(type: unknown, options: { blobs: { name: string; data: Blob }[] }, path: string): void;
  };
  WORKERFS: unknown;
  /** With no path, it is the bundled game that is patched. */
  load(path: string, patches: string[]): RomSet | Error;
  anArchiveFailed(): boolean;
}
