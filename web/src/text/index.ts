import { en } from "./en";

/** A translation is another file of this type. */
export type Catalogue = typeof en;

export const t: Catalogue = en;
