// A player as the one name that a link, or a tag of the stored analysis, has room for.

import type { Side } from "../core/wire";
import { t } from "../text";
import { type Player, personOrSide, YOU } from "../text/player";

/**
 * How version 1 of both formats spells "the person at this device", in every language. The word joiner
 * at its end tells it from a person who is named You, since the server refuses names that have one.
 */
const YOU_TOKEN = "You\u2060";

export function encodePlayer(player: Player): string {
  return player.kind === "you" ? YOU_TOKEN : t.player(player);
}

/** A computer level or a side comes back as a person of that name, since the formats hold no more. */
export function decodePlayer(name: string | undefined, side: Side): Player {
  return name === YOU_TOKEN ? YOU : personOrSide(name, side);
}

/** An encoded name as a person reads it. Any other text stays as it is. */
export function plainName(name: string): string {
  return name === YOU_TOKEN ? t.player(YOU) : name;
}
