// The part of the catalogue that the first screen needs. `later.ts` has the whole of it.

import { EngineUnavailable, MessageError, ServerUnreachable } from "../core/errors";
import type { Message } from "../core/wire";
import { catalogue } from "./catalogue.svelte";
import type { first } from "./en/first";
import { canWord, word } from "./messages";

export const t: typeof first = catalogue;

/** A message from the library or the server, in the player's language. */
export function messageText(message: Message): string {
  return word(message, t.messages, t.numbers);
}

/** What was thrown, in the player's language. */
export function errorText(error: unknown): string {
  if (error instanceof ServerUnreachable) return t.app.unreachable;
  if (error instanceof EngineUnavailable) return t.app.noEngine;
  if (error instanceof MessageError && canWord(error.reason, t.messages)) return messageText(error.reason);
  return error instanceof Error ? error.message : String(error);
}
