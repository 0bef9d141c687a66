// Words the messages that come from Rust. Each is an id with arguments, and a language has a template for
// each id, with `{name}` where an argument goes. `{name|minute|minutes}` is the word that agrees with it.

import type { Argument, Message } from "../core/wire";

export type Templates = Record<string, string>;

/** How a language writes a number, and which numbers take the singular. */
export interface Numbers {
  format(value: number): string;
  isSingular(count: number): boolean;
}

const PLACEHOLDER = /\{(\w+)(?:\|([^|}]*)\|([^|}]*))?\}/g;

/** Whether there is a template for a message and for all inside it. A newer server may have others. */
export function canWord(argument: Argument, templates: Templates): boolean {
  if (typeof argument !== "object") return true;
  if (Array.isArray(argument)) return argument.every((item) => canWord(item, templates));
  const inside = Object.values(argument.arguments).filter((value) => value !== undefined);
  return Object.hasOwn(templates, argument.id) && canWord(inside, templates);
}

export function word(message: Message, templates: Templates, numbers: Numbers): string {
  const template = templates[message.id] ?? message.id;
  return template.replace(PLACEHOLDER, (_, name: string, singular?: string, plural?: string) => {
    const argument = message.arguments[name] ?? "";
    if (singular === undefined || plural === undefined) return wordArgument(argument, templates, numbers);
    return numbers.isSingular(Number(argument)) ? singular : plural;
  });
}

function wordArgument(argument: Argument, templates: Templates, numbers: Numbers): string {
  if (typeof argument === "string") return argument;
  if (typeof argument === "number") return numbers.format(argument);
  if (!Array.isArray(argument)) return word(argument, templates, numbers);
  return argument.map((item) => wordArgument(item, templates, numbers)).join(", ");
}
