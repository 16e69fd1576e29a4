import type { Cabinet } from "../engine/types";
import * as storage from "../storage";

/** Carries a set's switches, high score and game in progress from one visit to the next. */
export class Keeper {
  private readonly name: string;
  private keptGame = false;
  private keptAt: number | undefined;
  private stopped = false;

  constructor(private readonly cabinet: Cabinet) {
    this.name = cabinet.info().name;
  }

  /** Returns whether a game was resumed. */
  restore(resuming: boolean): boolean {
    storage.read("cabinet", this.name, ({ record, switches }) => {
      this.cabinet.setRecord(record);
      for (const setting of Object.entries(switches)) this.cabinet.setSwitch(...setting);
    });
    storage.read("game", this.name, ({ state, prologue }) => {
      if (resuming) this.cabinet.load("state", state, "the game in progress");
      this.keptGame = true;
      if (resuming && prologue.length > 0) this.cabinet.setPrologue(prologue);
    });
    this.keptAt = this.cabinet.history(0).now;
    return resuming && this.keptGame;
  }

  setSwitch(name: string, value: string): void {
    this.cabinet.setSwitch(name, value);
    this.keepCabinet({ [name]: value });
    this.keptAt = undefined;
  }

  keep(): void {
    const { now } = this.cabinet.history(0);
    // An idle tab must not undo what another has saved.
    if (this.stopped || now === this.keptAt) return;
    this.keptAt = now;
    this.keepCabinet({});
    if (this.cabinet.worthKeeping()) {
      const game = { state: this.cabinet.saveState(), prologue: this.cabinet.prologue() };
      storage.write("game", this.name, game);
      this.keptGame = true;
    } else if (this.keptGame) {
      storage.remove("game", this.name);
      this.keptGame = false;
    }
  }

  stop(): void {
    this.stopped = true;
  }

  private keepCabinet(changes: Record<string, string>): void {
    const old = storage.read("cabinet", this.name, (entry) => entry);
    storage.write("cabinet", this.name, {
      record: Math.max(this.cabinet.record(), old?.record ?? 0),
      switches: { ...old?.switches, ...changes },
    });
  }
}
