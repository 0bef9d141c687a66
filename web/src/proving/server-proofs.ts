// Asks the server to prove positions, if the app came from one that does.

import * as v from "valibot";
import { holeOf } from "../core/game";
import { call, Refused, serverInfo } from "../core/server";
import type { GameText, MoveValue } from "../core/wire";
import type { ProvedValues } from "../generated/server";
import type { Timer } from "../platform/timer";

const NOT_FOUND = 404;
/** The refusals that may pass in a moment. */
const BUSY = ["server.solver_busy", "server.too_many_proofs"];
const TRIES = 3;
/** In milliseconds. */
const RETRY_DELAY = 1500;

const Answer = v.object({
  moves: v.record(v.string(), v.nullable(v.number())),
  lines: v.record(v.string(), v.string()),
});

export class ServerProofs {
  /** One request is made at a time, so that stepping through a game does not flood the server. */
  #latest: Promise<unknown> = Promise.resolve();
  readonly #rulesWithoutTables = new Set<string>();
  readonly #timer: Timer;
  readonly #onRefusal: (refusal: Refused) => void;

  /** `onRefusal` hears why a server that does prove such positions has not proved one. */
  constructor(timer: Timer, onRefusal: (refusal: Refused) => void) {
    this.#timer = timer;
    this.#onRefusal = onRefusal;
  }

  /** The moves that the server proved in its time, or null if it gave no answer. It never rejects. */
  prove(game: GameText, signal: AbortSignal): Promise<MoveValue[] | null> {
    const answer = this.#latest.then(() => this.#askWithRetries(game, signal));
    this.#latest = answer;
    return answer;
  }

  async #askWithRetries(game: GameText, signal: AbortSignal): Promise<MoveValue[] | null> {
    for (let tried = 1; !signal.aborted && !this.#rulesWithoutTables.has(game.rules); tried++) {
      try {
        return await ask(game, signal);
      } catch (error) {
        if (!(error instanceof Refused)) return null;
        if (error.status === NOT_FOUND) {
          this.#rulesWithoutTables.add(game.rules);
        } else if (BUSY.includes(error.reason.id) && tried < TRIES) {
          await this.#timer.sleep(RETRY_DELAY, signal);
        } else {
          this.#onRefusal(error);
          return null;
        }
      }
    }
    return null;
  }
}

async function ask({ rules, start, moves }: GameText, signal: AbortSignal): Promise<MoveValue[] | null> {
  if (!navigator.onLine) return null;
  const { solves } = await serverInfo();
  if (!solves) return null;

  const query = new URLSearchParams({ rules, moves });
  if (start) query.set("start", start);
  const answer = await call<ProvedValues>(`api/solve?${query}`, Answer, { signal });
  const proved: MoveValue[] = [];
  for (const [move, value] of Object.entries(answer.moves)) {
    if (typeof value !== "number") continue;
    proved.push({ hole: holeOf(move), value, exact: true, line: answer.lines[move] ?? move });
  }
  return proved;
}
