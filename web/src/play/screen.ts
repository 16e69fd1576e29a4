import { find } from "../dom";
import type { Cabinet, OverlayOptions, Point } from "../engine/types";
import { paintDrawing } from "./overlay-painter";

const picture = { width: 224, height: 288 };
/** Round the picture, for targets that lie off it. */
const margin = 24;
const fieldWidth = picture.width + 2 * margin;
const fieldHeight = picture.height + 2 * margin;

/** More pixels than this cost a phone much, and show no more. */
const highestPixelRatio = 2;

/** Draws something more, in the game's pixels. */
export type Annotate = (context: CanvasRenderingContext2D) => void;

function contextOf(canvas: HTMLCanvasElement, alpha: boolean): CanvasRenderingContext2D {
  const context = canvas.getContext("2d", { alpha });
  if (!context) throw new Error("this browser cannot draw on a canvas");
  return context;
}

/** Two canvases: the game's own pixels, which the browser enlarges, and the overlay above them. */
export class Screen {
  readonly element = find(HTMLElement, "#screen");
  private readonly pixels = contextOf(find(HTMLCanvasElement, "#picture"), false);
  private readonly overlay = contextOf(find(HTMLCanvasElement, "#overlay"), true);
  private blank = true;

  constructor(needsDrawing: () => void) {
    new ResizeObserver(() => {
      const width = this.element.clientWidth * Math.min(devicePixelRatio, highestPixelRatio);
      this.overlay.canvas.width = Math.round(width);
      this.overlay.canvas.height = Math.round((width * fieldHeight) / fieldWidth);
      needsDrawing();
    }).observe(this.element);
    void document.fonts.load("10px Overlay").then(needsDrawing, needsDrawing);
  }

  draw(cabinet: Cabinet, options: OverlayOptions | undefined, annotate?: Annotate): void {
    const { buffer, byteOffset, length } = cabinet.picture();
    const pixels = new Uint8ClampedArray(buffer, byteOffset, length);
    this.pixels.putImageData(new ImageData(pixels, picture.width), 0, 0);

    const drawing = options && cabinet.drawing(options);
    if (this.blank && !drawing && !annotate) return;
    this.blank = !drawing && !annotate;
    const context = this.overlay;
    const scale = context.canvas.width / fieldWidth;
    context.setTransform(scale, 0, 0, scale, margin * scale, margin * scale);
    context.clearRect(-margin, -margin, fieldWidth + 1, fieldHeight + 1);
    if (drawing) paintDrawing(context, drawing);
    context.save();
    annotate?.(context);
    context.restore();
  }

  placeOf(event: MouseEvent): Point {
    const { left, top, width } = this.element.getBoundingClientRect();
    const scale = width / fieldWidth;
    return {
      x: (event.clientX - left) / scale - margin,
      y: (event.clientY - top) / scale - margin,
    };
  }
}
