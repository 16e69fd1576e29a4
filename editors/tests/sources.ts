// Places in the checkout.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import path from "node:path";

export const root = path.resolve(__dirname, "../../..");
export const court = path.join(root, "roms/rally/court.c");

/** The number of the first line that holds the text. */
export function lineOf(file: string, text: string): number {
  const index = readFileSync(file, "utf8")
    .split("\n")
    .findIndex((line) => line.includes(text));
  assert.ok(index >= 0, text);
  return index + 1;
}
