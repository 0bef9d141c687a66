// What unsent moves are stored under. It stands apart from `Seats`, which the first screen does without.

export const UNSENT_MOVES = "unsent";

export function isUnsentMove(storedName: string): boolean {
  return storedName.startsWith(`${UNSENT_MOVES}.`);
}
