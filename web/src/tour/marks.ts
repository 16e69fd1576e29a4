// What the tour draws over the overlay, in the game's pixels.
import type { Point, Tile } from "../engine/types";

export function centreOf({ column, row }: Tile): Point {
  return { x: 8 * column + 4, y: 8 * row + 4 };
}

function strokeOutlined(context: CanvasRenderingContext2D, colour: string): void {
  for (const [style, width] of [
    ["#000", 2.2],
    [colour, 1],
  ] as const) {
    context.strokeStyle = style;
    context.lineWidth = width;
    context.stroke();
  }
}

export function ring(context: CanvasRenderingContext2D, at: Point, radius: number, colour: string) {
  context.beginPath();
  context.arc(at.x, at.y, radius, 0, 2 * Math.PI);
  strokeOutlined(context, colour);
}

export function line(context: CanvasRenderingContext2D, from: Point, to: Point, colour: string) {
  context.beginPath();
  context.moveTo(from.x, from.y);
  context.lineTo(to.x, to.y);
  strokeOutlined(context, colour);
}

export function square(context: CanvasRenderingContext2D, tile: Tile, colour: string): void {
  const { x, y } = centreOf(tile);
  context.beginPath();
  context.rect(x - 3.5, y - 3.5, 7, 7);
  strokeOutlined(context, colour);
}
