// The analysis board as it is stored.

import * as v from "valibot";
import type { FlatRecord } from "../core/wire";
import type { Environment, RulesApi } from "../environment";
import { Count, legalGame } from "../state/schemas";
import type { StoredValue } from "../state/storage";
import { childLists, gameAt, isWellFormed } from "./tree";

/** `sheet` and `at` are released spellings, which saved data has. */
export interface StoredStudy {
  /** The record. */
  sheet: FlatRecord;
  /** The index of the node that is shown. */
  at: number;
}

const Texts = v.array(v.string());
const Tag = v.tuple([v.string(), v.string()]);
const Node = v.object({ parent: Count, letter: v.string(), marks: Texts, before: Texts, comments: Texts });

export function storedStudy({ persistence, rules }: Environment): StoredValue<StoredStudy> {
  const Record = v.object({ game: legalGame(rules), tags: v.array(Tag), nodes: v.array(Node) });
  const schema = v.pipe(
    v.object({ sheet: Record, at: Count }),
    v.check((study) => isUsable(study, rules)),
  );
  return persistence.value("analysis", schema);
}

function isUsable({ sheet, at }: StoredStudy, rules: RulesApi): boolean {
  // A path through a tree that is not well formed may never reach the root, so this comes first.
  if (at >= sheet.nodes.length || !isWellFormed(sheet.nodes)) return false;
  // Every move is on the way to some leaf.
  return childLists(sheet.nodes).every(
    (children, index) => children.length > 0 || rules.isLegal(gameAt(sheet, index)),
  );
}
