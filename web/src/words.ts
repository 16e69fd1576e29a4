import type { Direction, Tile } from "./engine/types";

export const arrows: Record<Direction, string> = { up: "↑", left: "←", down: "↓", right: "→" };

export function hex(value: number, digits = 4): string {
  return value.toString(16).toUpperCase().padStart(digits, "0");
}

export function cssColour(rgb: number): string {
  return `#${hex(rgb, 6)}`;
}

export function count(value: number): string {
  return value.toLocaleString("en");
}

export function spelled(tile: Tile): string {
  return `(${tile.column}, ${tile.row})`;
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
