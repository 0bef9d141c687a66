// Words the messages that come from Rust. Each is an id with arguments, and a language has a template for
// each id, with `{name}` where an argument goes.

import type { Argument, Message } from "../core/wire";

export type Templates = Record<string, string>;

/** Whether there is a template for a message and for all inside it. A newer server may have others. */
export function canWord(argument: Argument, templates: Templates): boolean {
  if (typeof argument !== "object") return true;
  if (Array.isArray(argument)) return argument.every((item) => canWord(item, templates));
  const inside = Object.values(argument.arguments).filter((value) => value !== undefined);
  return Object.hasOwn(templates, argument.id) && canWord(inside, templates);
}

export function word(message: Message, templates: Templates): string {
  const template = templates[message.id] ?? message.id;
  return template.replace(/\{(\w+)\}/g, (_, name: string) =>
    wordArgument(message.arguments[name] ?? "", templates),
  );
}

function wordArgument(argument: Argument, templates: Templates): string {
  if (typeof argument !== "object") return String(argument);
  if (Array.isArray(argument)) return argument.map((item) => wordArgument(item, templates)).join(", ");
  return word(argument, templates);
}
