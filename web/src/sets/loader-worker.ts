// Runs the desktop's loader on the given files, away from the thread that plays the game.
import type { Loader, RomSet } from "../engine/types";
import { messageOf } from "../words";
import { type GivenFile, isPartOfSet, isPatch } from "./given-files";

export type LoaderReply = { set: RomSet } | { problem: string };

/** Several things at once are loaded as a folder that holds them. */
function arranged(files: GivenFile[]): { path: string; blobs: GivenFile[] } {
  const tops = new Set(files.filter(isPartOfSet).map(({ name }) => name.split("/")[0]));
  const [top = ""] = tops;
  if (tops.size <= 1) {
    return { path: top === "glimmer" ? `./${top}` : top, blobs: files }; // Not the bundled game.
  }
  const path = "files";
  return { path, blobs: files.map(({ name, data }) => ({ name: `${path}/${name}`, data })) };
}

function loadWith(loader: Loader, files: GivenFile[]): RomSet | Error {
  const { path, blobs } = arranged(files.filter((file) => !isPatch(file)));
  const patches = files.filter(isPatch).sort((a, b) => a.name.localeCompare(b.name, "en"));
  loader.FS.mkdir("/given");
  loader.FS.mount(loader.WORKERFS, { blobs: [...blobs, ...patches] }, "/given");
  loader.FS.chdir("/given");
  return loader.load(
    path,
    patches.map(({ name }) => name),
  );
}

async function load(files: GivenFile[]): Promise<RomSet> {
  const small = await (await import("wasm/loader-zip.js")).default();
  let result = loadWith(small, files);
  if (small.anArchiveFailed()) {
    const full = await import("wasm/loader-all.js")
      .then((module) => module.default())
      .catch(() => {
        throw new Error(
          "this is not a plain zip, and the reader for other archives could not be fetched; " +
            "go online once, or unpack it",
        );
      });
    result = loadWith(full, files);
  }
  if (result instanceof Error) throw result;
  return result;
}

self.onmessage = async ({ data }: MessageEvent<GivenFile[]>) => {
  const reply: LoaderReply = await load(data).then(
    (set) => ({ set }),
    (error: unknown) => ({ problem: messageOf(error) }),
  );
  self.postMessage(reply);
};
