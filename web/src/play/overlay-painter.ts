// Draws the engine's display list. web/engine/drawing.cpp gives the layout of its numbers.
import type { Drawing } from "../engine/types";
import { cssColour } from "../words";

const [box, fill, stroke] = [0, 1, 2];

/** Roboto's ascender and descender, in ems. The list measures text from one to the other. */
const ascent = 1900 / 2048;
const descent = 500 / 2048;

/** `context` has been scaled to the game's pixels. */
export function paintDrawing(context: CanvasRenderingContext2D, { numbers, texts }: Drawing): void {
  const { a: scale, e: left, f: top } = context.getTransform();
  const snapped = (place: number, origin: number) =>
    (Math.round(place * scale + origin) - origin) / scale;
  let at = 0;
  let textCount = 0;
  let [colour, opacity] = [-1, 1];
  const next = () => numbers[at++] ?? 0;
  const trace = () => {
    context.beginPath();
    for (let points = next(); points > 0; points--) context.lineTo(next(), next());
  };

  context.fontKerning = "none";
  while (at < numbers.length) {
    const kind = next();
    const rgb = next();
    const alpha = next();
    if (rgb !== colour) context.fillStyle = context.strokeStyle = cssColour((colour = rgb));
    if (alpha !== opacity) context.globalAlpha = opacity = alpha;
    if (kind === box) {
      const x = snapped(next(), left);
      const y = snapped(next(), top);
      context.fillRect(x, y, snapped(next(), left) - x, snapped(next(), top) - y);
    } else if (kind === fill) {
      trace();
      context.fill();
    } else if (kind === stroke) {
      context.lineWidth = next();
      const closed = next() !== 0;
      trace();
      if (closed) context.closePath();
      context.stroke();
    } else {
      const em = next() / (ascent + descent);
      context.font = `${em}px Overlay, sans-serif`;
      context.fillText(texts[textCount++] ?? "", next(), next() + ascent * em);
    }
  }
  context.globalAlpha = 1;
}
