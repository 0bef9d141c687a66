// The names of rule sets, such as `kalah,seeds=3`: a variant, and then any options.

import { explain } from "../core/rules";
import { messageText } from "../text";

export function variantOf(rules: string): string {
  return explain(rules).variant;
}

export function titleOf(rules: string): string {
  return messageText(explain(rules).title);
}
