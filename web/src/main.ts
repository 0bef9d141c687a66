// Starts the app once the rules have loaded.

import { mount } from "svelte";
import App from "./App.svelte";
import { loadRules, warmUp } from "./core/rules";
import { keepOffline } from "./platform/offline";
import { prepareSound } from "./platform/sound";
import { settings } from "./state/settings.svelte";
import { t } from "./text";
import "./ui/theme.css";
import "./ui/base.css";

/** In milliseconds. Each of these jobs stalls a slow phone, so they run apart, once the board is drawn. */
const SOUND_DELAY = 100;
const WARM_UP_DELAY = 200;

function start(): void {
  mount(App, { target: document.body });
  keepOffline();
  if (settings.sound) setTimeout(prepareSound, SOUND_DELAY);
  setTimeout(warmUp, WARM_UP_DELAY);
}

function showFailure(error: unknown): void {
  document.body.textContent = t.app.cannotStart(String(error));
}

loadRules().then(start, showFailure);
