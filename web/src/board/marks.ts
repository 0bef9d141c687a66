// What a page can have drawn on a bowl, besides its seeds.

export interface Mark {
  /** It sets the colours. A `pointer` singles out one hole, so the other playable ones lose their rings. */
  kind: "exact" | "estimate" | "good" | "bad" | "taken" | "emptied" | "end" | "pointer";
  /** A badge on the bowl. */
  text?: string;
  isRinged?: boolean;
  /** Added to the hole's name, for a screen reader. */
  description?: string;
}

/** By place. */
export type Marks = Record<number, Mark>;
