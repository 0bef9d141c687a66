// What the app's logic needs from outside itself. Components hand it `browser`, and tests hand it fakes.

import type { Speed } from "./board/pacing";
import type { EngineClient } from "./core/engine";
import type { GameText, GameView, MatchScore, MatchView, Series, Step } from "./core/wire";
import type { Sound } from "./platform/sound";
import type { Timer } from "./platform/timer";
import type { Persistence } from "./state/storage";

export interface RulesApi {
  /** Throws if the game is not legal. */
  view(game: GameText): GameView;
  /** What happened in the game's last move. */
  lastSteps(game: GameText): Step[];
  /** Whether the rule set exists and every move is legal. */
  isLegal(game: GameText): boolean;
  isKnownRuleSet(name: string): boolean;
  /** The score with one more game counted, if that game is over. */
  seriesIncluding(series: Series, game: GameText): Series;
  /** The same for a match. */
  matchIncluding(score: MatchScore, game: GameText): MatchView;
}

/** What it takes to read stored things, which are checked against the rules. */
export interface Stores {
  rules: RulesApi;
  persistence: Persistence;
}

export interface Environment extends Stores {
  engine: EngineClient;
  /** Gets the engine its endgame tables, in the background. */
  prepareTables(rules: string): void;
  timer: Timer;
  /** The speed of sowing that the player wants. */
  speed(): Speed;
  /** Whether the page is out of sight, as in a background tab. */
  isHidden(): boolean;
  playSound(sound: Sound): void;
}
