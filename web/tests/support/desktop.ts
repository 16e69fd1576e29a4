// The desktop program, and sets made for the tests.
import { execFileSync, spawnSync } from "node:child_process";
import { cpSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

export const checkout = join(import.meta.dirname, "../../..");

export interface Report {
  set: string;
  frames: number;
  t_states: number;
  game: { level: number; score: number; lives: number };
}

/** Runs it in `folder`, which is also its home. */
export function waka(folder: string, ...words: string[]) {
  mkdirSync(folder, { recursive: true });
  const program = process.env.WAKA_PROGRAM ?? join(checkout, "build/waka");
  return spawnSync(program, words, { cwd: folder, env: { HOME: folder }, encoding: "utf8" });
}

export function wakaRun(folder: string, ...words: string[]): Report {
  const { status, stdout, stderr } = waka(folder, "run", "--json", ...words);
  if (status !== 0) throw new Error(stderr);
  return JSON.parse(stdout) as Report;
}

export const generatedName = /^glimmer-[0-9a-f]{8}$/;

/** Glimmer's chips with other colours, so a set that is not built in but has a profile. It is made
 * as the folder `name`, and as a zip and a 7z of that name. */
export function generateSet(folder: string, name = "mine"): string {
  const chips = join(folder, name);
  cpSync(join(checkout, "roms/glimmer/chips"), chips, { recursive: true });
  const palette = join(chips, "glimmer.7f");
  writeFileSync(
    palette,
    readFileSync(palette).map(
      (colour) => (colour & 0xc0) | ((colour & 7) << 3) | ((colour >> 3) & 7),
    ),
  );
  execFileSync("zip", ["-qr", `../${name}.zip`, "."], { cwd: chips });
  execFileSync("7z", ["a", `../${name}.7z`, "."], { cwd: chips });
  return chips;
}
