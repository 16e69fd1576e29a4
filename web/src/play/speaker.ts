import type { Cabinet } from "../engine/types";
import { complain } from "../notices";
import { messageOf } from "../words";
import type { Stretch } from "./speaker-worklet";
import workletUrl from "./speaker-worklet.ts?worker&url";

/** Browsers allow sound only after a gesture. It runs at the board's own rate, and the browser
 * converts that to the device's. */
export class Speaker {
  private context: AudioContext | undefined;
  private node: AudioWorkletNode | undefined;
  private queuedUntil = 0;
  private wanted = false;
  private failed = false;

  constructor(private readonly sampleRate: number) {
    for (const gesture of ["pointerup", "keydown"]) {
      addEventListener(gesture, () => void this.wake(), { capture: true });
    }
  }

  /** While it is not wanted, the device is let go of. */
  setWanted(wanted: boolean): void {
    if (wanted === this.wanted) return;
    this.wanted = wanted;
    void (wanted ? this.context?.resume() : this.context?.suspend());
  }

  /** Call this after each frame. */
  playFrameOf(cabinet: Cabinet): void {
    if (!this.wanted || !this.node || this.context?.state !== "running") return;
    const now = this.context.currentTime;
    this.queuedUntil = Math.max(this.queuedUntil, now);
    const sound = cabinet.sound(this.queuedUntil - now);
    if (!sound) return;
    const lead = Math.round(sound.silence * this.sampleRate);
    const samples = new Float32Array(lead + sound.samples.length);
    samples.set(sound.samples, lead);
    this.queuedUntil += (samples.length * sound.stretch) / this.sampleRate;
    const stretch: Stretch = { samples, step: 1 / sound.stretch };
    this.node.port.postMessage(stretch, [samples.buffer]);
  }

  async wake(): Promise<void> {
    if (this.context ?? this.failed) {
      if (this.wanted) await this.context?.resume();
      return;
    }
    try {
      const context = (this.context = new AudioContext({ sampleRate: this.sampleRate }));
      await context.audioWorklet.addModule(workletUrl);
      this.node = new AudioWorkletNode(context, "player", { outputChannelCount: [1] });
      this.node.connect(context.destination);
      if (!this.wanted) await context.suspend();
    } catch (error) {
      this.failed = true;
      const cause = isSecureContext ? messageOf(error) : "browsers give it only to https pages";
      complain(`There is no sound: ${cause}`);
    }
  }
}
