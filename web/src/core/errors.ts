// Refusals from Rust. Each comes as a message, an id with arguments, for the catalogue to word.

import type { Message } from "./wire";

export class MessageError extends Error {
  /** `english` is for when the catalogue does not know the message. */
  constructor(
    readonly reason: Message,
    english = reason.id,
  ) {
    super(english);
  }
}

/** WebAssembly throws a bare message when it refuses, and an `Error` only when it has crashed. */
export function isMessage(thrown: unknown): thrown is Message {
  return typeof thrown === "object" && thrown !== null && "id" in thrown && "arguments" in thrown;
}
