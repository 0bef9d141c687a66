// A game in an address. The version comes last, so that a link which is cut short is noticed.

import * as v from "valibot";
import { view } from "../core/rules";
import { messageOf } from "../core/wasm";
import type { GameText, Side } from "../core/wire";
import { t } from "../text";
import { End } from "./schemas";

export interface Linked {
  game: GameText;
  near?: Side;
  south?: string;
  north?: string;
}

export function linkTo(page: "analysis" | "review", { game, near, south, north }: Linked): string {
  const { rules, start, moves, end } = game;
  const fields = { rules, start, moves, end: end?.reason, winner: end?.winner, near, south, north, v: "1" };
  const given = Object.entries(fields).flatMap(([name, value]) => (value ? [[name, value]] : []));
  return `#/${page}?${new URLSearchParams(given)}`;
}

/** Throws a message for people if the link is damaged. */
export function readLink(query: URLSearchParams): Linked {
  const [version, rules, reason] = [query.get("v"), query.get("rules"), query.get("end")];
  if (Number(version) > 1) throw new Error(t.link.newer);
  const end = reason === null ? null : { reason, winner: query.get("winner") };
  if (version !== "1" || !rules || !v.is(v.nullable(End), end)) throw new Error(t.link.cutShort);
  const name = (side: Side): string | undefined =>
    [...(query.get(side) ?? "")].slice(0, 64).join("") || undefined;
  try {
    const { game } = view({ rules, start: query.get("start"), moves: query.get("moves") ?? "", end });
    return {
      game,
      near: query.get("near") === "north" ? "north" : "south",
      south: name("south"),
      north: name("north"),
    };
  } catch (error) {
    throw new Error(t.link.damaged(t.fromLibrary(messageOf(error))));
  }
}
