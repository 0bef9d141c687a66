// How many online games wait for the player's move. Every page's title says so.

import { t } from "../text";

export const waiting = $state({ moves: 0 });

export function tabTitle(page: string): string {
  return t.app.titled(page, waiting.moves);
}
