import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join } from "node:path";
import { checkout } from "./desktop";

const folder = "/some/folder/";
const types: Record<string, string> = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
};

export interface Site {
  url: string;
  /** All that has been asked for, by the page, its workers and its service worker. */
  requests: { method: string; name: string; body: Buffer }[];
  close: () => void;
}

/** The plainest of servers, with the built site in a subfolder. */
export async function serveSite(): Promise<Site> {
  const requests: Site["requests"] = [];
  const server = createServer(({ url = "", method = "" }, response) => {
    const name = url.startsWith(folder) ? url.slice(folder.length) || "index.html" : "outside";
    readFile(join(checkout, "build/site", name)).then(
      (body) => {
        requests.push({ method, name, body });
        response.writeHead(200, { "Content-Type": types[extname(name)] ?? "text/plain" }).end(body);
      },
      () => response.writeHead(404).end(),
    );
  });
  await new Promise<void>((resolve) => server.listen(0, "127.0.0.1", resolve));
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}${folder}`,
    requests,
    close: () => {
      server.close();
      server.closeAllConnections();
    },
  };
}
