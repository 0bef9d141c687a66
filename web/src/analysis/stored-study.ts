// The studies on this device. A study is a named record, with its variations and comments.

import * as v from "valibot";
import type { FlatRecord, GameText } from "../core/wire";
import type { RulesApi, Stores } from "../environment";
import { randomId } from "../platform/random";
import { Documents, type StoredDocument } from "../state/documents";
import { Count, Id, legalGame, Time } from "../state/schemas";
import type { Schema } from "../state/storage";
import { childLists, gameAt, isWellFormed } from "./tree";

export interface StoredStudy extends StoredDocument {
  /** Empty until it is given one. */
  name: string;
  record: FlatRecord;
  /** The index of the node that was last changed, where it opens. */
  at: number;
  /** The line that has an early ending, such as a resignation. It keeps that while it is a variation. */
  ended: GameText | null;
}

const Texts = v.array(v.string());
const Tag = v.tuple([v.string(), v.string()]);
const Node = v.object({ parent: Count, letter: v.string(), marks: Texts, before: Texts, comments: Texts });

export function recordSchema(rules: RulesApi): Schema<FlatRecord> {
  return v.pipe(
    v.object({ game: legalGame(rules), tags: v.array(Tag), nodes: v.array(Node) }),
    v.check((record) => hasLegalTree(record, rules)),
  );
}

function hasLegalTree(record: FlatRecord, rules: RulesApi): boolean {
  // A path through a tree that is not well formed may never reach the root, so this comes first.
  if (record.nodes.length === 0 || !isWellFormed(record.nodes)) return false;
  // Every move is on the way to some leaf.
  return childLists(record.nodes).every(
    (children, index) => children.length > 0 || rules.isLegal(gameAt(record, index)),
  );
}

export class Studies extends Documents<StoredStudy> {
  constructor({ persistence, rules }: Stores) {
    const fields = v.object({
      id: Id,
      changed: Time,
      name: v.string(),
      record: recordSchema(rules),
      at: Count,
      ended: v.nullable(legalGame(rules)),
    });
    const schema = v.pipe(
      fields,
      v.check(({ record, at }) => at < record.nodes.length),
    );
    super(persistence, "study", schema);
  }
}

export function newStudy(record: FlatRecord, at: number): StoredStudy {
  const ended = record.game.end ? record.game : null;
  return { id: randomId(), changed: Date.now(), name: "", record, at, ended };
}
