// What a study's tags say, and what to call it.

import { bySide, SIDES } from "../core/game";
import type { FlatRecord } from "../core/wire";
import type { LinkedGame } from "../state/link";
import { decodePlayer, encodePlayer, plainName } from "../state/player-names";
import { t } from "../text/later";
import type { Players } from "../text/player";
import type { StoredStudy } from "./stored-study";
import { recordOfGame } from "./tree";

const NAME_TAGS = { south: "South", north: "North" };
/** How a record says that something is not known. */
const UNKNOWN = "?";
/** How many moves stand for a study that has no name. */
const OPENING_MOVES = 6;

function tagValue({ tags }: FlatRecord, wanted: string): string | undefined {
  for (const [tag, value] of tags) {
    if (tag.toLowerCase() === wanted && value && value !== UNKNOWN) return value;
  }
  return undefined;
}

export function playersIn(record: FlatRecord): Players {
  return bySide((side) => decodePlayer(tagValue(record, side), side));
}

export function recordOfLink({ game, players }: LinkedGame): FlatRecord {
  const tags: FlatRecord["tags"] = [];
  for (const side of SIDES) {
    const player = players?.[side];
    if (player) tags.push([NAME_TAGS[side], encodePlayer(player)]);
  }
  return recordOfGame(game, tags);
}

/** Its name, or else its title, its players or its first moves. */
export function studyTitle({ name, record }: StoredStudy): string {
  const given = name.trim() || tagValue(record, "title");
  if (given) return given;
  const { south, north } = playersIn(record);
  if (south.kind !== "side" || north.kind !== "side") return t.games.versus(south, north);
  return t.studies.unnamed([...record.game.moves.slice(0, OPENING_MOVES)]);
}

/** The record as other programs should see it. */
export function recordToExport({ name, record }: StoredStudy): FlatRecord {
  const tags: FlatRecord["tags"] = record.tags.map(([tag, value]) => [tag, plainName(value)]);
  if (name.trim() && !tagValue(record, "title")) tags.push(["Title", name.trim()]);
  // Writing a record wraps its comments afresh, so each line becomes a comment of its own.
  const nodes = record.nodes.map((node) => ({ ...node, comments: linesOf(node.comments) }));
  return { ...record, tags, nodes };
}

/** Blank lines are kept only between others. */
function linesOf(comments: string[]): string[] {
  const text = comments.join("\n").trim();
  return text ? text.split("\n") : [];
}
