// A competition that a page keeps up to date.

import { browser } from "../browser";
import type { Tagged } from "../core/server";
import type { CompetitionView } from "../generated/server";
import { Poller } from "../online/poller.svelte";
import { competitionServer } from "./api";

export class LiveCompetition extends Poller<Tagged<CompetitionView>> {
  constructor(id: string) {
    super((known) => competitionServer.fetch(id, known), browser.timer);
  }

  /** Null until the server is first heard, and once it has no such competition. */
  get competition(): CompetitionView | null {
    return this.refusal?.status === 404 ? null : (this.value?.answer ?? null);
  }
}
