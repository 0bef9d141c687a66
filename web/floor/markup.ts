// Finds the elements and attributes that a component uses.

import { type AST, parse } from "svelte/compiler";
import { entryAt, type Uses } from "./browsers.ts";

export function usesOfComponent(source: string): Uses {
  const uses: Uses = new Map();
  for (const { name, attributes } of elementsIn(parse(source, { modern: true }).fragment)) {
    uses.set(`<${name}>`, entryAt("html", "elements", name));
    for (const attribute of attributes) {
      if (attribute.type !== "Attribute") continue;
      const own = entryAt("html", "elements", name, attribute.name);
      uses.set(`<${name} ${attribute.name}>`, own ?? entryAt("html", "global_attributes", attribute.name));
    }
  }
  return uses;
}

function* elementsIn(node: unknown): Generator<AST.RegularElement> {
  if (typeof node !== "object" || node === null) return;
  if ("type" in node && node.type === "RegularElement") yield node as AST.RegularElement;
  for (const child of Object.values(node)) yield* elementsIn(child);
}
