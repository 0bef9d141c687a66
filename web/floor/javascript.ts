// Finds the built-ins and web APIs that scripts use. They have no types by now, so it goes by names.

import type { Identifier } from "@mdn/browser-compat-data";
import { parseSync, Visitor } from "vite";
import { browsersWithout, data, entryAt, type Uses } from "./browsers.ts";

/** The interface of each global object that is not named after it. */
const INTERFACES: Record<string, string> = {
  window: "Window",
  globalThis: "Window",
  navigator: "Navigator",
  document: "Document",
  crypto: "Crypto",
  performance: "Performance",
  history: "History",
};

/** No build can rewrite this kind of regular expression. */
const LOOKBEHIND = /\(\?<[=!]/;

interface Names {
  /** Variables and globals. */
  bare: Set<string>;
  /** The members that are read, each with the variables that it is read from. */
  members: Map<string, Set<string>>;
  /** The members that the scripts define themselves. */
  own: Set<string>;
}

/** They are read together, since one may define a member that another reads. */
export function usesOfScripts(scripts: string[]): Uses {
  const names: Names = { bare: new Set(), members: new Map(), own: new Set() };
  for (const script of scripts) collectNames(script, names);

  const uses: Uses = new Map();
  for (const name of names.bare) uses.set(name, globalEntry(name));
  if (scripts.some((script) => LOOKBEHIND.test(script))) {
    uses.set("lookbehind", entryAt("javascript", "regular_expressions", "lookbehind_assertion"));
  }
  const owners = entriesByMemberName();
  for (const [member, objects] of names.members) {
    for (const object of objects) uses.set(`${object}.${member}`, memberEntry(object, member));
    // Whatever it is read from, it is missing if every interface that has such a member is too new.
    const candidates = owners.get(member) ?? [];
    const isAlwaysMissing = candidates.every((entry) => browsersWithout(entry).length > 0);
    if (isAlwaysMissing && !names.own.has(member)) uses.set(`.${member}`, candidates[0]);
  }
  return uses;
}

function collectNames(script: string, { bare, members, own }: Names): void {
  const notVariables = new Set<object>();
  const noteMember = (name: string, object?: string): void => {
    const objects = members.get(name) ?? new Set();
    if (object) objects.add(object);
    members.set(name, objects);
  };
  const noteDefinition = ({ key, computed }: { key: object; computed: boolean }): void => {
    if (computed || !("name" in key)) return;
    notVariables.add(key);
    own.add(String(key.name));
  };
  const visitor = new Visitor({
    ObjectExpression({ properties }) {
      for (const property of properties) if (property.type === "Property") noteDefinition(property);
    },
    ObjectPattern({ properties }) {
      for (const property of properties) {
        if (property.type !== "Property" || property.computed || property.key.type !== "Identifier") continue;
        notVariables.add(property.key);
        noteMember(property.key.name);
      }
    },
    MethodDefinition: noteDefinition,
    PropertyDefinition: noteDefinition,
    MemberExpression({ object, property, computed }) {
      if (computed || property.type !== "Identifier") return;
      notVariables.add(property);
      noteMember(property.name, object.type === "Identifier" ? object.name : undefined);
    },
    Identifier(node) {
      if (!notVariables.has(node)) bare.add(node.name);
    },
  });
  const { program, errors } = parseSync("script.js", script);
  if (errors[0]) throw new SyntaxError(errors[0].message);
  visitor.visit(program);
}

function globalEntry(name: string): Identifier | undefined {
  return entryAt("javascript", "builtins", name) ?? entryAt("api", name) ?? entryAt("api", "Window", name);
}

function memberEntry(object: string, member: string): Identifier | undefined {
  if (object === "WebAssembly") return entryAt("webassembly", "api", `${member}_static`);
  if (Object.hasOwn(INTERFACES, object)) {
    return INTERFACES[object] === "Window"
      ? globalEntry(member)
      : entryAt("api", INTERFACES[object] ?? "", member);
  }
  return entryAt("javascript", "builtins", object, member) ?? entryAt("api", object, `${member}_static`);
}

/**
 * Only interfaces that some page at the floor could hold count. The others are caught by their own names,
 * and their members have everyday names that our own data shares.
 */
function entriesByMemberName(): Map<string, Identifier[]> {
  const byName = new Map<string, Identifier[]>();
  const builtIns = Object.values(entryAt("javascript", "builtins") ?? {});
  for (const owner of [...builtIns, ...Object.values(data.api)] as Identifier[]) {
    if (browsersWithout(owner).length > 0) continue;
    for (const [member, entry] of Object.entries(owner)) {
      byName.set(member, [...(byName.get(member) ?? []), entry as Identifier]);
    }
  }
  return byName;
}
