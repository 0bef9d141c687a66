// Keeps the app for use offline, through a service worker, and offers each new version.

import { hasSimd } from "../core/simd";
import { notify } from "../state/notices.svelte";
import { t } from "../text";
import type { Language } from "../text/languages";

/** In milliseconds. The board comes first on a slow connection, and the rest of the app after this. */
const DELAY = 2000;

/** Browsers allow this only on HTTPS and on loopback. Everything else works without it. */
export function keepOffline(): void {
  if (!("serviceWorker" in navigator) || import.meta.env.DEV) return;
  // The menu says whether it worked.
  setTimeout(() => register().catch(() => {}), DELAY);
}

/** A language is kept only once it has been used. */
export function keepLanguageOffline(language: Language): void {
  if (language === "en") return;
  navigator.serviceWorker?.ready.then(({ active, waiting, installing }) => {
    for (const version of [active, waiting, installing]) version?.postMessage({ language });
  });
}

async function register(): Promise<void> {
  const registration = await navigator.serviceWorker.register(await workerAddress());
  // Another tab may accept an update, and this one's files are then gone.
  if (navigator.serviceWorker.controller) reloadOnUpdate();

  const watchInstallation = (): void => {
    registration.installing?.addEventListener("statechange", () => offerUpdate(registration));
  };
  registration.addEventListener("updatefound", watchInstallation);
  watchInstallation();
  offerUpdate(registration);
}

/** Another address would count as another version, so the one that is installed is kept. */
async function workerAddress(): Promise<string> {
  const installed = await navigator.serviceWorker.getRegistration();
  const isOwn = installed?.scope === new URL("./", location.href).href;
  if (isOwn && installed.active) return installed.active.scriptURL;
  return `sw.js?engine=${hasSimd() ? "simd" : "plain"}`;
}

function offerUpdate({ waiting }: ServiceWorkerRegistration): void {
  // With no controller, this is the first installation and not an update.
  if (!waiting || !navigator.serviceWorker.controller) return;
  notify(() => t.app.updateReady, { label: () => t.app.update, run: reloadNewest });
}

/** Reloads the page, as the new version if one is waiting. */
export async function reloadNewest(): Promise<void> {
  const registration = await navigator.serviceWorker?.getRegistration();
  if (!registration?.waiting) {
    location.reload();
    return;
  }
  reloadOnUpdate();
  registration.waiting.postMessage("take over");
}

/** Games are saved at every move, so reloading loses nothing. If storage is full, the browser asks first. */
function reloadOnUpdate(): void {
  navigator.serviceWorker.addEventListener("controllerchange", () => location.reload());
}
