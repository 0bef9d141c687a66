// Irregularity that is the same at every drawing, for the grain of the wood and the shapes of seeds.

/** Hashes two whole numbers to a fraction from 0 to 1, by multiplying and xor-shifting. */
export function noise(first: number, second: number): number {
  const combined = Math.imul(first + 1, 0x9e3779b1) ^ Math.imul(second + 1, 0x85ebca6b);
  const mixed = Math.imul(combined, 0xc2b2ae35);
  return (Math.imul(mixed ^ (mixed >>> 15), 0x27d4eb2f) >>> 0) / 2 ** 32;
}
