// Enters a competition from this device, by name or with a personal code.

import { Refused } from "../core/server";
import type { CompetitionView } from "../generated/server";
import { randomId } from "../platform/random";
import type { competitionServer } from "./api";
import type { Entering, Entries } from "./entries";

/** With a `pass`, the name and the team are not used. It throws if it fails, and may be tried again. */
export async function enter(
  { id, terms }: CompetitionView,
  typed: Omit<Entering, "key">,
  entries: Entries,
  server: Pick<typeof competitionServer, "enter" | "claim">,
): Promise<void> {
  const stored = entries.entering(id);
  // One key is one seat, so a key whose answer was lost is not used for someone else.
  const earlier = stored.read();
  const isRetry = earlier?.name === typed.name && earlier.pass === typed.pass;
  const key = isRetry ? earlier.key : randomId();
  stored.write({ ...typed, key });

  const { name, team, pass } = typed;
  try {
    const seat = pass ? await server.claim(id, { pass, key }) : await server.enter(id, { name, team, key });
    entries.take(id, terms.name, seat);
    stored.remove();
  } catch (error) {
    // A server that is failing or busy says nothing of whether an earlier try got through.
    if (error instanceof Refused && !isRetry) stored.remove();
    throw error;
  }
}
