// What online play stores things under. It stands apart from that code, which the first screen does without.

export const SEATS = "seat";
export const ENTRIES = "entry";
export const UNSENT = "unsent";

export function isUnsent(storedName: string): boolean {
  return storedName.startsWith(`${UNSENT}.`);
}

/** Whether it shows that the device has a game or a competition to keep an eye on. */
export function isSeatOrEntry(storedName: string): boolean {
  return storedName.startsWith(`${SEATS}.`) || storedName.startsWith(`${ENTRIES}.`);
}
