// The real environment: WebAssembly, local storage, the system's clock and the player's settings.

import { engine } from "./core/engine";
import * as rules from "./core/rules";
import type { Environment } from "./environment";
import { playSound } from "./platform/sound";
import { systemTimer } from "./platform/timer";
import { browserPersistence } from "./state/browser-persistence";
import { currentSpeed, settings } from "./state/settings.svelte";

export const browser: Environment = {
  rules,
  engine,
  prepareTables(ruleSet) {
    // Offline, with that part not loaded yet, the engine plays on without them.
    import("./proving/sources").then(
      ({ proofSources }) => proofSources.tables.prepare(ruleSet),
      () => {},
    );
  },
  persistence: browserPersistence,
  timer: systemTimer,
  speed: currentSpeed,
  isHidden: () => document.hidden,
  playSound(sound) {
    if (settings.sound) playSound(sound);
  },
};
