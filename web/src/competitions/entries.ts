// This device's part in competitions: as their organiser, or as one or more of their players.

import * as v from "valibot";
import { ENTRIES } from "../online/stored-names";
import { Count, Time } from "../state/schemas";
import type { Persistence, StoredCollection, StoredValue } from "../state/storage";

const HeldPlayer = v.object({ player: Count, token: v.string() });

const Entry = v.object({
  /** The competition's. */
  id: v.string(),
  name: v.string(),
  /** When the device last took part in it, in milliseconds since 1970. */
  active: Time,
  /** The organiser's token. */
  organiser: v.optional(v.string()),
  /** More than one, where players share a phone. */
  players: v.array(HeldPlayer),
  isOver: v.boolean(),
});

/** What was typed, and the idempotency key that it is sent with. */
const Entering = v.object({ key: v.string(), name: v.string(), team: v.string(), pass: v.string() });

export type HeldPlayer = v.InferOutput<typeof HeldPlayer>;
export type Entry = v.InferOutput<typeof Entry>;
export type Entering = v.InferOutput<typeof Entering>;

export class Entries {
  readonly #entries: StoredCollection<Entry>;
  readonly #enterings: StoredCollection<Entering>;

  constructor(persistence: Persistence) {
    this.#entries = persistence.collection(ENTRIES, Entry);
    this.#enterings = persistence.collection("entering", Entering);
  }

  in(id: string): StoredValue<Entry> {
    return this.#entries.item(id);
  }

  /** What an entry is stored under. */
  nameOf(id: string): string {
    return this.#entries.nameOf(id);
  }

  /** It is stored before it is sent, so that a lost answer does not enter anyone twice. */
  entering(id: string): StoredValue<Entering> {
    return this.#enterings.item(id);
  }

  /** Adds a role to any that the device has. A player's new token replaces their old one. */
  take(id: string, name: string, role: { organiser: string } | HeldPlayer): void {
    const roles = "organiser" in role ? { ...role, players: [] } : { players: [role] };
    const taken = { id, name, active: Date.now(), isOver: false, ...roles };
    this.in(id).update((held) => (held ? combined(taken, held) : taken));
  }

  /** Keeps the roles from elsewhere that the device lacks. */
  add(entry: Entry): void {
    this.in(entry.id).update((held) => (held ? combined(held, entry) : entry));
  }

  /** Changes an entry, if the device still has it. */
  amend(id: string, changes: Partial<Entry>): void {
    const held = this.in(id).read();
    const amended = held && { ...held, ...changes };
    if (amended && JSON.stringify(amended) !== JSON.stringify(held)) this.in(id).write(amended);
  }

  newestFirst(): Entry[] {
    return this.#entries.readAll().sort((first, second) => second.active - first.active);
  }
}

function combined(preferred: Entry, other: Entry): Entry {
  const isNew = ({ player }: HeldPlayer): boolean =>
    preferred.players.every((held) => held.player !== player);
  const players = [...other.players.filter(isNew), ...preferred.players];
  return { ...preferred, organiser: preferred.organiser ?? other.organiser, players };
}
