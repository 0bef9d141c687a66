// Keeps the whole app for use offline. It is built alone, so it imports nothing.

declare const self: ServiceWorkerGlobalScope;
/** Written in by vite.config.ts. */
declare const BUILD: { version: string; files: string[] };

// Copies of the app under other paths of one host keep their own caches.
const cachePrefix = `ayoayo ${self.registration.scope} `;
const cacheName = cachePrefix + BUILD.version;

function addressOf(file: string): string {
  return file === "index.html" ? "./" : file;
}

/** The page names the build of the engine that this browser runs. If it named none, both are kept. */
function isUnusedEngine(file: string): boolean {
  const used = new URL(self.location.href).searchParams.get("engine");
  if (!used || !/engine-.*\.wasm$/.test(file)) return false;
  return used !== (file.includes("engine-simd") ? "simd" : "plain");
}

/** Undefined for any file but a translation. */
function languageOf(file: string): string | undefined {
  return /assets\/language-([a-z]+)-/.exec(file)?.[1];
}

async function cacheFiles(files: string[]): Promise<void> {
  const cache = await caches.open(cacheName);
  await cache.addAll(files.map((file) => new Request(addressOf(file), { cache: "no-cache" })));
}

/** Those that this version or an older one has kept. */
async function keptLanguages(): Promise<Set<string>> {
  const languages = new Set<string>();
  for (const name of await caches.keys()) {
    if (!name.startsWith(cachePrefix)) continue;
    const cache = await caches.open(name);
    for (const { url } of await cache.keys()) {
      const language = languageOf(url);
      if (language) languages.add(language);
    }
  }
  return languages;
}

async function cacheApp(): Promise<void> {
  const languages = await keptLanguages();
  const isUsed = (file: string): boolean => {
    const language = languageOf(file);
    return language ? languages.has(language) : !isUnusedEngine(file);
  };
  await cacheFiles(BUILD.files.filter(isUsed));
}

async function cacheLanguage(language: string): Promise<void> {
  const file = BUILD.files.find((candidate) => languageOf(candidate) === language);
  if (file && !(await caches.match(file, { cacheName, ignoreVary: true }))) await cacheFiles([file]);
}

async function replaceOlderVersions(): Promise<void> {
  for (const name of await caches.keys()) {
    if (name.startsWith(cachePrefix) && name !== cacheName) await caches.delete(name);
  }
  await self.clients.claim();
}

async function cachedOrFetched(file: string, request: Request): Promise<Response> {
  const cached = await caches.match(addressOf(file), { cacheName, ignoreVary: true });
  return cached ?? fetch(request);
}

self.addEventListener("install", (event) => event.waitUntil(cacheApp()));
self.addEventListener("activate", (event) => event.waitUntil(replaceOlderVersions()));

self.addEventListener("message", (event) => {
  const message: "take over" | { language: string } = event.data;
  // A new version waits until the player asks for it.
  if (message === "take over") self.skipWaiting();
  else event.waitUntil(cacheLanguage(message.language));
});

/** A notification carries its game's address, which an open page then goes to. */
async function showGameOf(notification: Notification): Promise<void> {
  notification.close();
  const [page] = await self.clients.matchAll({ type: "window" });
  if (!page) {
    await self.clients.openWindow(`./${notification.data}`);
    return;
  }
  page.postMessage(notification.data);
  await page.focus();
}

self.addEventListener("notificationclick", (event) => event.waitUntil(showGameOf(event.notification)));

self.addEventListener("fetch", (event) => {
  const { request } = event;
  const [address = ""] = request.url.split(/[?#]/);
  const file = address.replace(self.registration.scope, "") || "index.html";
  if (request.method === "GET" && BUILD.files.includes(file))
    event.respondWith(cachedOrFetched(file, request));
});

export {};
