import type { Control } from "../engine/types";

/** What is held on every device together. The engine's 4-way filter picks one direction of it. */
export class Hands {
  private readonly held = new Map<string, Control>();

  constructor(
    private readonly pressed: (control: Control) => void,
    private readonly changed: (held: Control[]) => void,
  ) {}

  /** `source` names the key, button or finger. With no control, it lets go. */
  set(source: string, control: Control | undefined): void {
    if (this.held.get(source) === control) return;
    if (control) {
      this.pressed(control);
      this.held.set(source, control);
    } else {
      this.held.delete(source);
    }
    this.changed([...this.held.values()]);
  }

  tap(control: Control): void {
    this.set("tap", control);
    this.set("tap", undefined);
  }

  letGo(): void {
    this.held.clear();
    this.changed([]);
  }
}
