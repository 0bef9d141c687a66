// Enters a competition from this device, by name or with a personal code, through lost answers and reloads.

import { Refused } from "../core/server";
import type { CompetitionView, Entered } from "../generated/server";
import { Outbox } from "../online/outbox.svelte";
import { randomId } from "../platform/random";
import type { Timer } from "../platform/timer";
import type { competitionServer } from "./api";
import type { Entering, Entries } from "./entries";

export interface EntererOptions {
  competition: CompetitionView;
  entries: Entries;
  server: Pick<typeof competitionServer, "enter" | "claim">;
  timer: Timer;
  signal: AbortSignal;
  onEntered(): void;
}

export class Enterer {
  readonly outbox: Outbox<Entering, Entered>;
  refusal: Refused | null = $state.raw(null);

  constructor({ competition, entries, server, timer, signal, onEntered }: EntererOptions) {
    const { id, terms } = competition;
    this.outbox = new Outbox({
      stored: entries.entering(id),
      send: ({ name, team, pass, key }) =>
        pass ? server.claim(id, { pass, key }) : server.enter(id, { name, team, key }),
      timer,
      signal,
      onAnswer: (answer) => {
        if (answer instanceof Refused) {
          this.refusal = answer;
          return;
        }
        entries.take(id, terms.name, answer);
        onEntered();
      },
    });
  }

  /** With a `pass`, the name and the team are not used. A second tap enters nobody twice. */
  enter(typed: Omit<Entering, "key">): void {
    if (this.outbox.pending) return;
    this.refusal = null;
    this.outbox.send({ ...typed, key: randomId() });
  }
}
