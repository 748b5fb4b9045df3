import {
  blockOf,
  faultyFieldOf,
  parsed,
  replay,
  type Change,
  type ElementRecord,
  type Id,
} from '@warpboard/document';
import type { Block } from './database';

/** JSON has no raw line feeds, so a block can be cut into records without being parsed. */
const SEPARATOR = ',\n';
const DELETED = 'null';

/** No record means deleted. */
export type StoredRecords = Map<Id, ElementRecord | undefined>;

const linesOf = (json: string): string[] => json.slice(1, -1).split(SEPARATOR);

/** What is stored for each id. A line that is damaged costs only its own record. */
export function valuesIn(json: string): unknown[] {
  const whole = parsed(json);
  return Array.isArray(whole) ? whole : linesOf(json).map(parsed);
}

export const isRecord = (value: unknown): value is ElementRecord => faultyFieldOf(value) === undefined;

/** The block after the changes. If another tab has written it since `known`, what that changed is kept, field by field. */
export function changedBlock(
  old: Block | undefined,
  changes: readonly Change[],
  known: number,
  revision: number,
): Block {
  const stored = old ? linesOf(old.json) : [];
  const lines = new Map(old?.ids.map((id, i) => [id, stored[i] ?? DELETED]));
  const isAhead = old !== undefined && old.revision > known;
  for (const change of changes) {
    const current = isAhead && parsed(lines.get(change.id) ?? DELETED);
    const record = isRecord(current) ? replay(current, change) : change.after;
    lines.set(change.id, record ? JSON.stringify(record) : DELETED);
  }
  return { revision, ids: [...lines.keys()], json: `[${[...lines.values()].join(SEPARATOR)}]` };
}

export function byBlock(changes: Iterable<Change>): Map<string, Change[]> {
  const blocks = new Map<string, Change[]>();
  let [key, members]: [string?, Change[]?] = [];
  for (const change of changes) {
    if (key !== (key = blockOf(change.id)) && !(members = blocks.get(key))) blocks.set(key, (members = []));
    members!.push(change);
  }
  return blocks;
}
