import { type BySide, bySide } from "../core/game";
import type { Side } from "../core/wire";
import { t } from "../text";
import type { Remote } from "./api";

export function namesIn({ players }: Remote, own?: Side): BySide<string> {
  return bySide((side) => (side === own ? t.you : (players[side]?.name ?? t.sides[side])));
}
