// The catalogue that the app is using.

import { EngineUnavailable, MessageError, ServerUnreachable } from "../core/errors";
import type { Message } from "../core/wire";
import { en } from "./en";
import { canWord, type Templates, word } from "./messages";

/** A translation is another file of this type. */
export type Catalogue = typeof en;

export const t: Catalogue = en;

const templates: Templates = { ...t.messages };

/** Until this is done, only the messages that Play needs can be worded. */
export async function loadAllMessages(): Promise<void> {
  const { messages } = await t.loadLaterMessages();
  Object.assign(templates, messages);
}

/** A message from the library or the server, in the player's language. */
export function messageText(message: Message): string {
  return word(message, templates);
}

/** What was thrown, in the player's language. */
export function errorText(error: unknown): string {
  if (error instanceof ServerUnreachable) return t.online.unreachable;
  if (error instanceof EngineUnavailable) return t.app.noEngine;
  if (error instanceof MessageError && canWord(error.reason, templates)) return messageText(error.reason);
  return error instanceof Error ? error.message : String(error);
}
