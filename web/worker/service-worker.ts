// Keeps the site for use offline. The build fills in the list of its files.
declare const self: ServiceWorkerGlobalScope;
declare const site: { version: string; files: string[] };

const family = `waka ${self.registration.scope} `;
const cacheName = family + site.version;

async function install(): Promise<void> {
  const cache = await caches.open(cacheName);
  await cache.addAll([new Request("./", { cache: "no-cache" }), ...site.files]);
  await self.skipWaiting();
}

async function activate(): Promise<void> {
  for (const name of await caches.keys()) {
    if (name.startsWith(family) && name !== cacheName) await caches.delete(name);
  }
  await self.clients.claim();
}

/** The page is asked for first, so that a new release shows. Other files have a checksum in their
 * names, and never change. */
async function answer(request: Request): Promise<Response> {
  const cache = await caches.open(cacheName);
  const kept = (key: RequestInfo) => cache.match(key, { ignoreVary: true });
  if (request.mode === "navigate") {
    return fetch(request).catch(
      async () => (await kept(request)) ?? (await kept("./")) ?? Response.error(),
    );
  }
  const old = await kept(request);
  if (old) return old;
  const response = await fetch(request);
  if (response.ok) await cache.put(request, response.clone()).catch(() => undefined);
  return response;
}

self.addEventListener("install", (event) => {
  event.waitUntil(install());
});
self.addEventListener("activate", (event) => {
  event.waitUntil(activate());
});
self.addEventListener("fetch", (event) => {
  if (event.request.method === "GET") event.respondWith(answer(event.request));
});

export {};
