// The errors that a player may be told of. They hold no words of the page's: `errorText` gives them those.

import type { Message } from "./wire";

/** No answer came, or none that is the server's own. */
export class ServerUnreachable extends Error {}

/** The engine could not be downloaded. */
export class EngineUnavailable extends Error {}

/** A refusal from Rust. It comes as a message: an id with arguments. */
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
