import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { defineConfig, type Plugin } from "vite";

const checkout = join(import.meta.dirname, "..");
const serviceWorker = "service-worker";

/** Tells the service worker what to keep. The reader of other archives is kept once it is used. */
function offline(): Plugin {
  return {
    name: "offline",
    enforce: "post",
    generateBundle(_, bundle) {
      const worker = bundle[`${serviceWorker}.js`];
      if (worker?.type !== "chunk") throw new Error("the service worker was not built");
      const version = createHash("sha256").update(Object.keys(bundle).sort().join()).digest("hex");
      const files = Object.keys(bundle).filter((name) => /^assets\/(?!loader-all)/.test(name));
      worker.code = `const site = ${JSON.stringify({ version, files })};\n${worker.code}`;
    },
  };
}

/** The terms of all that is compiled into the site. */
function licences(): Plugin {
  const sources = process.env.WAKA_SOURCES ?? "";
  const files = {
    waka: join(checkout, "LICENSE"),
    Roboto: join(checkout, "src/overlay/font/LICENSE"),
    Emscripten: join(process.env.WAKA_EMSCRIPTEN ?? "", "LICENSE"),
    fmt: "/usr/share/doc/libfmt-dev/copyright",
    "toml++": "/usr/share/doc/libtomlplusplus-dev/copyright",
    libarchive: join(sources, "libarchive/COPYING"),
    zlib: join(sources, "zlib/LICENSE"),
    bzip2: join(sources, "bzip2/LICENSE"),
    liblzma: join(sources, "xz-utils/COPYING"),
    Zstandard: join(sources, "libzstd/LICENSE"),
    LZ4: join(sources, "lz4/lib/LICENSE"),
  };
  return {
    name: "licences",
    generateBundle() {
      const parts = Object.entries(files).map(([name, file]) => {
        try {
          return `== ${name} ==\n\n${readFileSync(file, "utf8")}`;
        } catch {
          this.warn(`${file} is missing; add the licence of ${name} before you publish the site`);
          return `== ${name} ==\n`;
        }
      });
      this.emitFile({ type: "asset", fileName: "licences.txt", source: parts.join("\n\n") });
    },
  };
}

export default defineConfig({
  base: "./",
  appType: "mpa",
  publicDir: false,
  resolve: { alias: { wasm: join(checkout, "build/web") } },
  worker: { format: "es" },
  plugins: [offline(), licences()],
  build: {
    outDir: join(checkout, "build/site"),
    emptyOutDir: true,
    assetsInlineLimit: 0,
    modulePreload: false,
    rolldownOptions: {
      input: { waka: "index.html", [serviceWorker]: `worker/${serviceWorker}.ts` },
      output: {
        entryFileNames: ({ name }) =>
          name === serviceWorker ? "[name].js" : "assets/[name]-[hash].js",
      },
    },
  },
});
