// Keeps the whole app for use offline. It is built alone, so it imports nothing.

declare const self: ServiceWorkerGlobalScope;
declare const BUILD: { version: string; files: string[] };

// Copies of the app under other paths of one host keep their own caches.
const prefix = `ayoayo ${self.registration.scope} `;
const cacheName = prefix + BUILD.version;

self.addEventListener("install", (event) => {
  const unused = new URL(self.location.href).searchParams.get("without");
  const requests = BUILD.files
    .filter((file) => !unused || !file.endsWith(unused))
    .map((file) => new Request(file === "index.html" ? "./" : file, { cache: "no-cache" }));
  event.waitUntil(caches.open(cacheName).then((cache) => cache.addAll(requests)));
});

async function takeOver(): Promise<void> {
  const stale = (await caches.keys()).filter((name) => name.startsWith(prefix) && name !== cacheName);
  await Promise.all(stale.map((name) => caches.delete(name)));
  await self.clients.claim();
}

self.addEventListener("activate", (event) => event.waitUntil(takeOver()));

// A new version waits until the player asks for it.
self.addEventListener("message", () => self.skipWaiting());

self.addEventListener("fetch", (event) => {
  const [address = ""] = event.request.url.split(/[?#]/);
  const file = address.replace(self.registration.scope, "") || "index.html";
  if (event.request.method === "GET" && BUILD.files.includes(file)) {
    const kept = caches.match(file === "index.html" ? "./" : file, { cacheName, ignoreVary: true });
    event.respondWith(kept.then((response) => response ?? fetch(event.request)));
  }
});

export {};
