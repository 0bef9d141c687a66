import { notify } from "../state/notices.svelte";
import { t } from "../text";
import { unusedModule } from "./engine";

/** The board comes first on a slow connection, and the rest of the app a little after. */
const HEAD_START = 2000;

/** Browsers allow this only on HTTPS and on loopback. Everything else works without it. */
export function keepOffline(): void {
  if (!("serviceWorker" in navigator) || import.meta.env.DEV) return;
  // The menu says whether it worked.
  setTimeout(() => register().catch(() => {}), HEAD_START);
}

async function register(): Promise<void> {
  const workers = navigator.serviceWorker;
  const registration = await workers.register(`sw.js?without=${unusedModule.split("/").pop()}`);
  // Games are saved at every move, so reloading loses nothing.
  if (workers.controller) workers.addEventListener("controllerchange", () => location.reload());
  const offer = (): void => {
    const next = registration.waiting;
    if (!next || !workers.controller) return;
    const run = (): void => {
      workers.addEventListener("controllerchange", () => location.reload());
      next.postMessage("take over");
    };
    notify(t.app.updateReady, { label: t.app.update, run });
  };
  const follow = (): void => registration.installing?.addEventListener("statechange", offer);
  registration.addEventListener("updatefound", follow);
  follow();
  offer();
}
