// A link is the page's address with `#moment=` and a replay, and `&set=` for a user's own set. What
// follows a # is never sent to a server.
import type { App } from "./app";
import { fromBase64, toBase64 } from "./base64";
import { attempt, complain } from "./notices";
import { messageOf } from "./words";

export function linkTo(app: App): string {
  const { name, bundled } = app.stage.cabinet.info();
  const fields = new URLSearchParams(bundled ? {} : { set: name });
  fields.set("moment", toBase64(app.stage.cabinet.link()));
  return new URL(`#${fields.toString()}`, location.href).href;
}

function decoded(moment: string): Uint8Array {
  try {
    return fromBase64(moment);
  } catch {
    throw new Error("it has been cut or changed; ask for it again");
  }
}

/** One for a set that is not here stays in the address, to be followed when the set is given. */
export function followLink(app: App, quietly = false): void {
  const fields = new URLSearchParams(location.hash.slice(1));
  const [moment, name] = [fields.get("moment"), fields.get("set")];
  if (moment === null) return;
  const set = name === null ? undefined : app.own.setNamed(name);
  if (name !== null && !set) {
    if (!quietly) complain(`This link is to a game of ${name}. Open your own copy to see it.`);
    return;
  }
  history.replaceState(null, "", location.pathname + location.search); // It is followed once.
  attempt(() => {
    const cabinet = app.engine.openCabinet(set);
    try {
      cabinet.followLink(decoded(moment));
    } catch (error) {
      cabinet.delete();
      throw new Error(`cannot follow the link: ${messageOf(error)}`, { cause: error });
    }
    app.showLinked(cabinet);
  });
}
