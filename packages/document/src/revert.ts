import { isDeepEqual, isObject, withFields, type ElementRecord, type Id, type Props } from './record';
import type { RichText } from './rich-text';
import type { Change, Edit, Store } from './store';
import { withChange } from './text-change';

/** These only make sense together: a transform is relative to its parent. */
const PLACEMENT = ['parent', 'order', 'localTransform'];

/** The edit that takes the changes back, leaving any field that someone else has changed since. */
export function revert(store: Store, changes: readonly Change[]): Edit {
  const isPlain = ({ id, before, after }: Change): boolean =>
    store.get(id) === after &&
    (!before || !after || before.parent === undefined || before.parent === after.parent);
  // Nobody else has touched them, and nothing goes back into a parent.
  if (changes.every(isPlain)) return inverseOf(changes);
  const put = new Map<Id, ElementRecord>();
  const remove = new Set<Id>();
  for (const { id, before, after } of changes) {
    const current = store.get(id);
    if (!before) remove.add(id);
    else if (current === after) put.set(id, before);
    else if (current && after) put.set(id, takeBack(current, before, after));
  }
  const parentOf = (id: Id): Id | undefined => (put.get(id) ?? store.get(id))?.parent;

  const closesCycle = ({ id, parent }: ElementRecord): boolean => {
    const current = store.get(id);
    if (!current || current.parent === parent) return false;
    const passed = new Set<Id>();
    for (let above = parent; above !== undefined && !passed.has(above); above = parentOf(above))
      passed.add(above);
    return passed.has(id);
  };
  // Someone else may have put an element's old parent inside it. The element then stays where it is.
  for (let trapped; (trapped = [...put.values()].filter(closesCycle)).length > 0;) {
    for (const record of trapped) {
      const { parent, order, localTransform } = store.get(record.id)!;
      put.set(record.id, withFields(record, { parent, order, localTransform }));
    }
  }

  // An element that stays in its new parent needs that parent to stay too.
  for (const { id, parent } of put.values()) {
    if (parent !== store.get(id)?.parent) continue;
    let above = parent;
    while (above !== undefined && remove.delete(above)) above = parentOf(above);
  }
  return { put: put.values(), remove };
}

function inverseOf(changes: readonly Change[]): Edit {
  const put: ElementRecord[] = [];
  const remove: Id[] = [];
  for (const { id, before } of changes) {
    if (before) put.push(before);
    else remove.push(id);
  }
  return { put, remove };
}

/** One change that does what two in a row did, without whatever someone else changed between them. */
export function combine(earlier: Change, later: Change): Change {
  const before =
    earlier.before && earlier.after && later.before && earlier.after !== later.before
      ? takeBack(later.before, earlier.before, earlier.after)
      : earlier.before;
  return { ...later, before };
}

/** Makes a change to a record that others may have changed too: only the fields that it touched are set. */
export function replay(
  current: ElementRecord | undefined,
  { before, after }: Change,
): ElementRecord | undefined {
  if (!current || !before || !after || current === before) return after;
  // Each field that is still as it was before takes its current value.
  return revertRecord(after, current, before);
}

/** Where someone else has typed in the same text since, their words stay and these go. */
function takeBack(current: ElementRecord, before: ElementRecord, after: ElementRecord): ElementRecord {
  const reverted = revertRecord(current, before, after);
  const texts = [current, before, after].map(({ props }) => props.text ?? []);
  if (isDeepEqual(texts[0], texts[2]) || !texts.every(isRichText)) return reverted;
  const text = withChange(texts[0]!, texts[2]!, texts[1]!);
  return text
    ? { ...reverted, props: withFields(reverted.props, { text: text.length > 0 ? text : undefined }) }
    : reverted;
}

const isRichText = (value: unknown): value is RichText =>
  Array.isArray(value) && value.every((span) => isObject(span) && typeof span.text === 'string');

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
