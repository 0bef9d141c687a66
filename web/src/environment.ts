// What the app's logic needs from outside itself. Components hand it `browser`, and tests hand it fakes.

import type { Speed } from "./board/pacing";
import type { think } from "./core/engine";
import type { GameText, Step, View } from "./core/wire";
import type { Sound } from "./platform/sound";
import type { Timer } from "./platform/timer";
import type { Store } from "./state/storage";

export interface Rules {
  /** Throws if the game is not legal. */
  view(game: GameText): View;
  /** What happened in the game's last move. */
  lastSteps(game: GameText): Step[];
  /** Whether the rule set exists and every move is legal. */
  isSound(game: GameText): boolean;
}

/** Asks the engine a question. */
export type Think = typeof think;

export interface Environment {
  rules: Rules;
  think: Think;
  store: Store;
  timer: Timer;
  /** The speed of sowing that the player wants. */
  speed(): Speed;
  /** Whether the page is out of sight, as in a background tab. */
  isHidden(): boolean;
  playSound(sound: Sound): void;
}
