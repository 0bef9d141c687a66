// The terms that a new competition starts from.

import type { TermsView } from "../../generated/server";

export function usualTerms(rules: string): TermsView {
  return {
    name: "",
    format: "swiss",
    rules,
    clock: { per_move: 30 },
    boards: "online",
    games: 2,
    late_games: null,
    third_place: false,
    rounds: null,
    wait: 300,
  };
}

/** As afrotradosports.com/ayo describes it. */
export const NIGERIAN_FORMAT = {
  format: "knockout",
  rules: "twos-and-threes",
  clock: { per_move: 30 },
  boards: "wooden",
  games: 7,
  late_games: 9,
  third_place: true,
} satisfies Partial<TermsView>;

/** Drops the choices that were made for another format. */
export function fittedToFormat(terms: TermsView): TermsView {
  const isKnockout = terms.format === "knockout";
  return {
    ...terms,
    rounds: terms.format === "swiss" ? terms.rounds : null,
    late_games: isKnockout ? terms.late_games : null,
    third_place: isKnockout && terms.third_place,
  };
}
