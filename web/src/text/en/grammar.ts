// English grammar, which the entries of the catalogue share.

import type { Side } from "../../core/wire";
import type { Outlook, Player } from "../player";

const SIDE_NAMES = { south: "South", north: "North" };
const LEVEL_NAMES = ["First steps", "Beginner", "Learner", "Regular", "Sharp", "Expert", "Master", "Ọ̀ta"];

const listFormat = new Intl.ListFormat("en-GB");

export const list = (items: string[]): string => listFormat.format(items);
export const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? "" : "s"}`;
export const seeds = (count: number): string => counted(count, "seed");
export const about = (isExact: boolean): string => (isExact ? "" : "about ");
export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);
/** With a full stop, unless it already ends as a sentence does. */
export const closed = (text: string): string => (/[.?]$/.test(text) ? text : `${text}.`);
/** Where a move ends: a hole, or null for the store. */
export const landing = (hole: string | null): string => hole ?? "the store";

const TIME_UNITS = { day: 86_400, hour: 3600, minute: 60, second: 1 };

/** Such as "1 minute and 40 seconds". */
export function duration(totalSeconds: number): string {
  const parts: string[] = [];
  let rest = totalSeconds;
  for (const [unit, seconds] of Object.entries(TIME_UNITS)) {
    if (rest >= seconds) parts.push(counted(Math.floor(rest / seconds), unit));
    rest %= seconds;
  }
  return parts.length > 0 ? list(parts) : counted(0, "second");
}

export function levelName(level: number): string {
  return LEVEL_NAMES[level - 1] ?? "";
}

export function sideName(side: Side): string {
  return SIDE_NAMES[side];
}

export function shortDate(date: Date): string {
  return date.toLocaleDateString("en-GB", { dateStyle: "medium" });
}

/** As a label, or at the start of a sentence. A person's name keeps its own capitals. */
export function name(player: Player): string {
  switch (player.kind) {
    case "you":
      return "You";
    case "person":
      return player.name;
    case "side":
      return SIDE_NAMES[player.side];
    case "numbered":
      return `Player ${player.number}`;
    case "computer":
      return levelName(player.level);
  }
}

export function midSentence(player: Player): string {
  return player.kind === "you" ? "you" : name(player);
}

export function possessive(player: Player): string {
  return player.kind === "you" ? "your" : `${name(player)}’s`;
}

/** The form of a verb that agrees with the player. */
export function verb(player: Player, secondPerson: string, thirdPerson = `${secondPerson}s`): string {
  return player.kind === "you" ? secondPerson : thirdPerson;
}

export function outlookClause({ leader, margin, isExact }: Outlook): string {
  if (!leader) return isExact ? "a draw" : "about level";
  return `${midSentence(leader)} ${isExact ? verb(leader, "win") : "should win"} by ${about(isExact)}${margin}`;
}
