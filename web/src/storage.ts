// What the browser keeps between visits. docs/formats.md specifies the entries.
import { fromBase64, toBase64 } from "./base64";
import type { RomSet } from "./engine/types";
import { complain } from "./notices";
import { messageOf } from "./words";

interface Entries {
  settings: { set?: string; muted?: boolean; overlay?: boolean; layers?: string[] };
  set: RomSet;
  cabinet: { record: number; switches: Record<string, string> };
  game: { state: Uint8Array; prologue: Uint8Array };
}

const version = 1;
const prefix = "waka/";

/** Entries that could not be read are left as they are, for a release that can read them. */
const unreadable = new Set<string>();
let complained = false;

function keyOf(kind: keyof Entries, set: string): string {
  return `${prefix}${kind}/${set}`;
}

function refused(error: unknown): void {
  if (complained) return;
  complained = true;
  const full = error instanceof DOMException && error.name === "QuotaExceededError";
  complain(
    `This browser ${full ? "has no room left for waka" : "does not let waka store anything"}. ` +
      "You can play on, but your sets, scores and game will not be here next time. " +
      "“Save state” keeps a game as a file.",
  );
}

function withStorage<T>(use: (storage: Storage) => T): T | undefined {
  try {
    return use(localStorage);
  } catch (error) {
    refused(error);
    return undefined;
  }
}

function encodeBytes(_: string, value: unknown): unknown {
  return value instanceof Uint8Array ? { base64: toBase64(value) } : value;
}

function decodeBytes(_: string, value: unknown): unknown {
  const isBytes = value instanceof Object && "base64" in value && typeof value.base64 === "string";
  return isBytes ? fromBase64(value.base64 as string) : value;
}

/** Gives an entry to `use`, if there is one. Whatever goes wrong there is the entry's fault. */
export function read<Kind extends keyof Entries, T>(
  kind: Kind,
  set: string,
  use: (entry: Entries[Kind]) => T,
): T | undefined {
  const key = keyOf(kind, set);
  const text = withStorage((storage) => storage.getItem(key));
  if (typeof text !== "string" || unreadable.has(key)) return undefined;
  try {
    const entry = JSON.parse(text, decodeBytes) as Entries[Kind] & { version: unknown };
    if (entry.version !== version) throw new Error("it is from a newer waka");
    return use(entry);
  } catch (error) {
    unreadable.add(key);
    complain(
      `cannot read ${key} in this browser's storage: ${messageOf(error)}. It is left as it is; ` +
        "“Forget this set” removes it",
    );
    return undefined;
  }
}

export function write<Kind extends keyof Entries>(kind: Kind, set: string, entry: Entries[Kind]) {
  const key = keyOf(kind, set);
  if (unreadable.has(key)) return;
  withStorage((storage) => {
    storage.setItem(key, JSON.stringify({ ...entry, version }, encodeBytes));
  });
}

export function remove(kind: keyof Entries, set: string): void {
  unreadable.delete(keyOf(kind, set));
  withStorage((storage) => {
    storage.removeItem(keyOf(kind, set));
  });
}

export function storedSets(): string[] {
  const start = keyOf("set", "");
  const keys = withStorage((storage) => Object.keys(storage)) ?? [];
  return keys.filter((key) => key.startsWith(start)).map((key) => key.slice(start.length));
}

export function settings(): Entries["settings"] {
  return read("settings", "", (entry) => entry) ?? {};
}

export function changeSettings(change: Entries["settings"]): void {
  write("settings", "", { ...settings(), ...change });
}
