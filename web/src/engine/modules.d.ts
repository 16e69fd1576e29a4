// Emscripten's output, which vite.config.ts finds in the build folder.
declare module "wasm/engine.js" {
  export default function create(): Promise<import("./types").Engine>;
}
declare module "wasm/loader-*" {
  export default function create(): Promise<import("./types").Loader>;
}
