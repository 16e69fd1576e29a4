// Plays the stretches of sound that it is sent, one after another, on the audio thread.

export interface Stretch {
  samples: Float32Array;
  /** How many of them go by for each sample that is played. */
  step: number;
}

declare class AudioWorkletProcessor {
  readonly port: MessagePort;
}
declare function registerProcessor(name: string, kind: new () => AudioWorkletProcessor): void;

const fullScale = 32768;

/** When the queue runs dry, the last sample dies away, where a drop to zero would click. */
const decay = 0.998;

class Player extends AudioWorkletProcessor {
  private readonly queue: Stretch[] = [];
  private position = 0;
  /** The sample before the first of the queue, to interpolate from. */
  private previous = 0;

  constructor() {
    super();
    this.port.onmessage = ({ data }: MessageEvent<Stretch>) => this.queue.push(data);
  }

  process(_: unknown, outputs: Float32Array[][]): boolean {
    const output = outputs[0]?.[0] ?? new Float32Array();
    for (let i = 0; i < output.length; i++) output[i] = this.next() / fullScale;
    return true;
  }

  private next(): number {
    const stretch = this.queue[0];
    if (!stretch) return (this.previous *= decay);
    const { samples, step } = stretch;
    const whole = Math.floor(this.position);
    const from = samples[whole - 1] ?? this.previous;
    const value = from + ((samples[whole] ?? from) - from) * (this.position - whole);
    this.position += step;
    if (this.position >= samples.length) {
      this.position -= samples.length;
      this.previous = samples.at(-1) ?? 0;
      this.queue.shift();
    }
    return value;
  }
}

registerProcessor("player", Player);
