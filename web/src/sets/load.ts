import type { RomSet } from "../engine/types";
import type { GivenFile } from "./given-files";
import type { LoaderReply } from "./loader-worker";

/** Identifies a set, or fails with the loader's message. */
export async function loadSet(files: GivenFile[]): Promise<RomSet> {
  const worker = new Worker(new URL("./loader-worker.ts", import.meta.url), { type: "module" });
  const reply = await new Promise<LoaderReply>((resolve) => {
    worker.onmessage = ({ data }: MessageEvent<LoaderReply>) => {
      resolve(data);
    };
    worker.onerror = () => {
      resolve({ problem: "the loader could not be started; reload the page" });
    };
    worker.postMessage(files);
  });
  worker.terminate();
  if ("problem" in reply) throw new Error(reply.problem);
  return reply.set;
}
