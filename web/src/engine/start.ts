import create from "wasm/engine.js";
import type { Engine } from "./types";

/** The engine returns its errors. This throws them, for it and for each cabinet that it opens. */
function throwing<T extends object>(target: T): T {
  return new Proxy(target, {
    get(_, name) {
      const member: unknown = Reflect.get(target, name);
      if (typeof member !== "function") return member;
      return (...parameters: unknown[]) => {
        const result: unknown = Reflect.apply(member, target, parameters);
        if (result instanceof Error) throw result;
        return result instanceof Object && "delete" in result ? throwing(result) : result;
      };
    },
  });
}

export async function startEngine(): Promise<Engine> {
  return throwing(await create());
}
