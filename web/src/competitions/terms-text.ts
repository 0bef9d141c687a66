// A competition's terms, in a few sentences.

import { titleOf } from "../game/rule-sets";
import type { TermsView } from "../generated/server";
import { t } from "../text/later";

export function termsText(terms: TermsView): string {
  const isOnline = terms.boards === "online";
  return t.paragraph([
    t.competitions.formatAndGames(terms.format, terms.games, terms.late_games),
    t.online.terms(titleOf(terms.rules), terms.clock),
    isOnline ? t.competitions.waitRule(terms.wait) : t.competitions.onWoodenBoards,
  ]);
}
