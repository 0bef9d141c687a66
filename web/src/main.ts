// Starts the app once the rules have loaded.

import { mount } from "svelte";
import App from "./App.svelte";
import { browser } from "./browser";
import { loadRules, warmUp } from "./core/rules";
import { keepOffline } from "./platform/offline";
import { prepareSound, watchForFirstTouch } from "./platform/sound";
import { protectStorage, recoverInBackground } from "./state/browser-persistence";
import { showLanguage, wantedLanguage } from "./state/language.svelte";
import { originalOfConflict } from "./state/set-aside";
import { settings } from "./state/settings.svelte";
import { t } from "./text";
import { guardAgainstDoubleTaps } from "./ui/double-taps";
import { watchFocus } from "./ui/focus.svelte";
import "./ui/theme.css";
import "./ui/base.css";

/** In milliseconds. Each of these jobs stalls a slow phone, so they run apart, once the board is drawn. */
const SOUND_DELAY = 100;
const WARM_UP_DELAY = 200;

/** What the first release stored its games and its analysis under. */
const OLD_NAMES = /^(game|past\..+|analysis)$/;

async function start(): Promise<void> {
  await Promise.all([loadRules(), showLanguage(wantedLanguage())]);
  protectStorage();
  const names = browser.persistence.texts.names();
  if (names.some((name) => OLD_NAMES.test(name))) {
    const { migrate } = await import("./backup/migration");
    migrate(browser);
  }
  if (names.some(originalOfConflict)) recoverInBackground();

  guardAgainstDoubleTaps();
  watchFocus();
  watchForFirstTouch();
  for (const sentences of document.querySelectorAll(".cannot-start")) sentences.remove();
  mount(App, { target: document.body });
  keepOffline();
  if (settings.sound) setTimeout(prepareSound, SOUND_DELAY);
  setTimeout(warmUp, WARM_UP_DELAY);
}

function showFailure(error: unknown): void {
  document.body.textContent = t.app.cannotStart(String(error));
}

// Otherwise check-browser.js has said why this browser cannot run the app.
if (!document.documentElement.hasAttribute("data-unsupported")) start().catch(showFailure);
