// The oldest browsers that the app works in, and what MDN's compatibility data says that they have.

import { createRequire } from "node:module";
import type { BrowserName, CompatData, Identifier, SimpleSupportStatement } from "@mdn/browser-compat-data";

// It is 20 MB of JSON, which is far quicker to require than to import.
export const data: CompatData = createRequire(import.meta.url)("@mdn/browser-compat-data");

/** These are the first to know `wasm-unsafe-eval`. An older Chrome or Safari runs no WebAssembly under our policy. */
export const FLOOR = {
  chrome: 97,
  chrome_android: 97,
  webview_android: 97,
  safari: 16,
  safari_ios: 16,
  firefox: 102,
  firefox_android: 102,
} satisfies Partial<Record<BrowserName, number>>;

const OTHER_TARGETS = [`safari${FLOOR.safari}`, `ios${FLOOR.safari_ios}`, `firefox${FLOOR.firefox}`];

/** What Vite rewrites newer styles for. */
export const CSS_TARGETS = [`chrome${FLOOR.chrome}`, ...OTHER_TARGETS];

/**
 * What it rewrites newer syntax for. Chrome has had all of ES2022 since 94. Naming version 97 would rewrite
 * every class field, at a cost of 3 KB, to avoid a bug with static fields called `name` or `length`.
 */
export const SCRIPT_TARGETS = ["es2022", ...OTHER_TARGETS];

/** What some code uses, each by a name for people, with its entry in the data if it has one. */
export type Uses = Map<string, Identifier | undefined>;

/** The entry at a path, such as `api`, `Navigator`, `share`. */
export function entryAt(...path: string[]): Identifier | undefined {
  let entry: object | undefined = data;
  for (const name of path) entry = entry && Object.hasOwn(entry, name) ? Reflect.get(entry, name) : undefined;
  return entry as Identifier | undefined;
}

/** The browsers that lack a feature at the floor. None do if the data has no such entry. */
export function browsersWithout(entry: Identifier | undefined): string[] {
  const support = entry?.__compat?.support;
  if (!support) return [];
  const lacking: string[] = [];
  for (const [browser, version] of Object.entries(FLOOR)) {
    const statements = [support[browser as BrowserName] ?? []].flat();
    if (!statements.some((statement) => covers(statement, version))) lacking.push(browser);
  }
  return lacking;
}

/** Partial support counts. Support under a flag or another name does not. */
function covers(statement: SimpleSupportStatement, version: number): boolean {
  const { version_added, version_removed, flags, prefix, alternative_name } = statement;
  if (flags || prefix || alternative_name) return false;
  const isRemoved = version_removed !== undefined && numberOf(version_removed) <= version;
  return numberOf(version_added) <= version && !isRemoved;
}

/** A version is such as `15.4` or `≤37`. Anything else, such as `preview`, gives NaN. */
function numberOf(version: string | false): number {
  return Number.parseFloat(String(version).replace("≤", ""));
}
