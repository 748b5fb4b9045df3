import { withFields, type ElementRecord, type Id } from './record';
import type { Store, Edit } from './store';

/**
 * The records that must go to the top level, for none to be inside itself. Of each cycle it is the one with
 * the least id, so that every copy of a board makes the same choice. `get` knows the whole board.
 */
export function cycleBreakers(
  records: Iterable<ElementRecord>,
  get: (id: Id) => ElementRecord | undefined,
): ElementRecord[] {
  const breakers: ElementRecord[] = [];
  const metFrom = new Map<Id, ElementRecord>();
  const parentOf = ({ parent }: ElementRecord) => (parent === undefined ? undefined : get(parent));
  for (const start of records) {
    if (start.parent === undefined || metFrom.has(start.id)) continue;
    let at: ElementRecord | undefined = start;
    for (; at && !metFrom.has(at.id); at = parentOf(at)) metFrom.set(at.id, start);
    if (!at || metFrom.get(at.id) !== start) continue;
    let least = at;
    for (let member = parentOf(at)!; member.id !== at.id; member = parentOf(member)!)
      if (member.id < least.id) least = member;
    breakers.push(withFields(least, { parent: undefined }));
  }
  return breakers;
}

/** The edit that gives a store these records, or for none deletes the element. Two people's regroupings can make a cycle, which is opened. */
export function editOf(store: Store, records: ReadonlyMap<Id, ElementRecord | undefined>): Edit {
  const put: ElementRecord[] = [];
  const remove: Id[] = [];
  for (const [id, record] of records) {
    if (record) put.push(record);
    else remove.push(id);
  }
  return { put: put.concat(cycleBreakers(put, (id) => (records.has(id) ? records : store).get(id))), remove };
}
