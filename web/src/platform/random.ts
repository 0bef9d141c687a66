/** One of some items, each as likely as another. There must be at least one. */
export function pickAny<T>(items: readonly T[]): T {
  return items[Math.floor(Math.random() * items.length)] as T;
}

/** 128 random bits, in hexadecimal. `crypto.randomUUID` is missing from a page on plain HTTP. */
export function randomId(): string {
  const words = crypto.getRandomValues(new Uint32Array(4));
  return Array.from(words, (word) => word.toString(16).padStart(8, "0")).join("");
}
