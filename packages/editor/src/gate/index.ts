import { createIdSource, cycleBreakers, withFields, type ElementRecord, type Id } from '@warpboard/document';
import type { Steps } from '@warpboard/editor-utils';
import type { ElementTypes } from '../element-types';
import { checkRecord } from './check-record';
import { checkCount, checkDepth, LIMITS } from './limits';
import type { Remarks } from './remarks';

export * from './check-record';
export * from './limits';
export * from './remarks';

const RECORDS_PER_STEP = 256;
const CHECKING_SHARE = 0.9;

/**
 * The one gate for whole boards from outside. It gives records that are safe to commit, mends what it can
 * and remarks on that, and throws where a limit is passed.
 */
export function* admit(
  types: ElementTypes,
  values: readonly unknown[],
  remarks: Remarks,
): Steps<ElementRecord[]> {
  checkCount(values.length);
  const records = new Map<Id, ElementRecord>();
  const createId = createIdSource();
  for (let i = 0; i < values.length; i++) {
    if (i % RECORDS_PER_STEP === 0) yield (CHECKING_SHARE * i) / values.length;
    const { record, fault } = checkRecord(types, values[i]);
    if (fault)
      remarks.add(
        record ? `A faulty “${fault}” was reset.` : `An element with a faulty “${fault}” was left out.`,
      );
    if (!record) continue;
    const id = records.has(record.id) ? createId() : record.id;
    if (id !== record.id) remarks.add('An element had the id of another, and was given its own.');
    if (!types.of(record))
      remarks.add(`An element of the unknown type “${record.type.slice(0, 40)}” shows as a grey box.`);
    records.set(id, id === record.id ? record : { ...record, id });
  }

  for (const freed of cycleBreakers(records.values(), (id) => records.get(id))) {
    remarks.add('A group was inside itself, and was taken out.');
    records.set(freed.id, freed);
  }
  yield CHECKING_SHARE;
  const depthOf = depthsIn(records);
  let done = 0;
  for (const record of records.values()) {
    if (done++ % RECORDS_PER_STEP === 0) yield CHECKING_SHARE + ((1 - CHECKING_SHARE) * done) / records.size;
    if (record.parent !== undefined) depthOf(record, 0);
    const linked = withSoundReferences(types, record, (id) => records.get(id));
    if (linked === record) continue;
    remarks.add('A reference to a missing element was removed.');
    records.set(record.id, linked);
  }
  return [...records.values()];
}

function depthsIn(records: ReadonlyMap<Id, ElementRecord>) {
  const depths = new Map<Id, number>();
  return function depthOf(record: ElementRecord, below: number): number {
    const parent = record.parent === undefined ? undefined : records.get(record.parent);
    const depth =
      depths.get(record.id) ?? (parent && below <= LIMITS.depth ? 1 + depthOf(parent, below + 1) : 0);
    checkDepth(depth + below);
    if (below > 0) depths.set(record.id, depth);
    return depth;
  };
}

function withSoundReferences(
  types: ElementTypes,
  record: ElementRecord,
  get: (id: Id) => ElementRecord | undefined,
): ElementRecord {
  let isSound = true;
  const relinked = types.relinked(record, (id) => {
    const other = get(id);
    if (other && other !== record && !types.isConnector(other)) return id;
    isSound = false;
    return undefined;
  });
  const linked = isSound ? record : relinked;
  return record.parent === undefined || get(record.parent)
    ? linked
    : withFields(linked, { parent: undefined });
}
