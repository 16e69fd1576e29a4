import type { Cabinet, Engine, RomSet } from "../engine/types";
import { complain, say } from "../notices";
import * as storage from "../storage";
import { type GivenFile, isPatch, isPartOfSet } from "./given-files";
import { Keeper } from "./keeper";
import { loadSet } from "./load";

const signatureSize = 8;
/** No state or replay is larger. */
const largestSavedFile = 256 << 20;

/** The player's cabinet, and the sets that they have given. The bundled game's name here is "". */
export class OwnGame {
  cabinet: Cabinet;
  keeper: Keeper;
  set: RomSet | undefined;
  /** Whether the autopilot is playing only so that there is something to see. */
  showingOff = false;
  /** Is told of a new cabinet, while the old one still exists. */
  onReplaced: () => void = () => undefined;

  /** Those of this visit, which storage may have refused. */
  private readonly given = new Map<string, RomSet>();

  constructor(private readonly engine: Engine) {
    const name = storage.settings().set ?? "";
    const stored = storage.read("set", name, (set) => ({ set, cabinet: engine.openCabinet(set) }));
    this.set = stored?.set;
    this.cabinet = stored?.cabinet ?? engine.openCabinet(undefined);
    this.keeper = this.begin(true);
  }

  get key(): string {
    return this.set?.name ?? "";
  }

  names(): string[] {
    return [...new Set([...this.given.keys(), ...storage.storedSets()])].sort();
  }

  setNamed(name: string): RomSet | undefined {
    return this.given.get(name) ?? storage.read("set", name, (set) => set);
  }

  open(set: RomSet | undefined, resuming = true): void {
    const old = this.cabinet;
    this.keep();
    this.cabinet = this.engine.openCabinet(set);
    this.set = set;
    this.keeper = this.begin(resuming);
    storage.changeSettings({ set: this.key });
    this.onReplaced();
    old.delete();
  }

  /** A state or a replay of this set, or else a set. If it is refused, the game goes on. */
  async openFiles(files: GivenFile[]): Promise<void> {
    const [first] = files;
    if (!first) throw new Error("there are no files in that");
    const start = new Uint8Array(await first.data.slice(0, signatureSize).arrayBuffer());
    const kind = files.length === 1 ? this.engine.savedKind(start, first.name) : undefined;
    if (kind) {
      const file = new Uint8Array(await first.data.slice(0, largestSavedFile).arrayBuffer());
      this.cabinet.load(kind, file, first.name);
      this.cabinet.resume();
      this.showingOff = false;
      this.onReplaced();
      say(`Loaded ${first.name}`);
      return;
    }
    // Patches alone are for the bundled game, as the files of any other are not kept.
    if (!files.some(isPartOfSet) && (this.set || !files.some(isPatch))) {
      throw new Error(`open ${first.name} together with the set that it is for`);
    }
    const set = await loadSet(files);
    this.given.set(set.name, set);
    storage.write("set", set.name, set);
    this.open(set);
    const extras = [
      ...files.filter(isPatch).map(({ name }) => name),
      set.profile?.path ?? [],
    ].flat();
    say(`Loaded ${set.title}${extras.length > 0 ? `, with ${extras.join(" and ")}` : ""}`);
    for (const warning of set.warnings) complain(warning);
  }

  /** Removes the set, with its score and its game. The bundled game itself stays. */
  forget(): void {
    const [key, name] = [this.key, this.cabinet.info().name];
    this.keeper.stop();
    this.given.delete(key);
    storage.remove("set", key);
    storage.remove("cabinet", name);
    storage.remove("game", name);
    this.open(undefined);
  }

  newGame(): void {
    this.leavePast();
    this.cabinet.newGame();
    this.cabinet.resume();
  }

  reset(): void {
    this.leavePast();
    this.cabinet.reset();
    this.cabinet.resume();
  }

  /** Goes to the title page, where a coin is taken. */
  leaveShow(): void {
    this.showingOff = false;
    this.cabinet.returnToTitle();
  }

  keep(): void {
    if (!this.showingOff) this.keeper.keep();
  }

  /** There can be no link to a set's game that began from a state, so the next is from power-on. */
  private leavePast(): void {
    this.showingOff = false;
    if (!this.set || this.cabinet.prologue().length > 0) return;
    this.open(this.set, false);
  }

  /** A game in progress waits, paused, for the player. */
  private begin(resuming: boolean): Keeper {
    const keeper = new Keeper(this.cabinet);
    const resumed = keeper.restore(resuming);
    this.showingOff = !resumed && !this.set;
    if (this.showingOff) this.cabinet.showOff();
    if (!resumed) this.cabinet.resume();
    return keeper;
  }
}
