import { isDeepEqual, withFields, type ElementRecord, type Id, type Props } from './record';
import type { Change, Edit, Store } from './store';

/** These only make sense together: a transform is relative to its parent. */
const PLACEMENT = ['parent', 'order', 'localTransform'];

/** The edit that takes the changes back, leaving any field that someone else has changed since. */
export function revert(store: Store, changes: readonly Change[]): Edit {
  const put: ElementRecord[] = [];
  const remove: Id[] = [];
  for (const { id, before, after } of changes) {
    const current = store.get(id);
    if (!before) remove.push(id);
    else if (current === after) put.push(before);
    else if (current && after) put.push(revertRecord(current, before, after));
  }
  return { put, remove };
}

function revertRecord(current: ElementRecord, before: ElementRecord, after: ElementRecord): ElementRecord {
  const fields = Object.keys({ ...before, ...after }).filter(
    (key) => key !== 'props' && !PLACEMENT.includes(key),
  );
  const props = Object.keys({ ...before.props, ...after.props });
  return {
    ...revertUnits(current, before, after, [PLACEMENT, ...fields.map((key) => [key])]),
    props: revertUnits(
      current.props,
      before.props,
      after.props,
      props.map((key) => [key]),
    ),
  };
}

function revertUnits<Value extends object>(
  current: Value,
  before: Value,
  after: Value,
  units: string[][],
): Value {
  const field = (value: object, key: string): unknown => (value as Props)[key];
  const untouched = units.filter((unit) =>
    unit.every((key) => isDeepEqual(field(current, key), field(after, key))),
  );
  const restored = Object.fromEntries(untouched.flat().map((key) => [key, field(before, key)]));
  return withFields(current, restored as Partial<Value>);
}
