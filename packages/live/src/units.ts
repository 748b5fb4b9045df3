import { isDeepEqual, isObject, type ElementRecord, type Props } from '@warpboard/document';

/**
 * A unit is a part of a record that one person can change while another changes the rest: a prop, a
 * field, or the placement, whose three fields only make sense together.
 */
export type Unit = string;

const PLACEMENT = '@';
const FIELD = '.';
const PROP = ':';
const NOT_UNITS = new Set(['id', 'props', 'parent', 'order', 'localTransform']);

export const unitOfProp = (name: string): Unit => PROP + name;
export const TEXT_UNIT = unitOfProp('text');

/** The units that differ, with their new values. Undefined is the default. */
export function changedUnits(before: ElementRecord, after: ElementRecord): [Unit, unknown][] {
  const units: [Unit, unknown][] = [];
  const compare = (kind: string, from: object, to: object): void => {
    for (const key of Object.keys({ ...from, ...to })) {
      const value = (to as Props)[key];
      if (!(kind === FIELD && NOT_UNITS.has(key)) && !isDeepEqual((from as Props)[key], value))
        units.push([kind + key, value]);
    }
  };
  const [from, to] = [before, after].map(({ parent, order, localTransform }) => ({
    parent,
    order,
    localTransform,
  }));
  if (!isDeepEqual(from, to)) units.push([PLACEMENT, to]);
  compare(FIELD, before, after);
  if (before.props !== after.props) compare(PROP, before.props, after.props);
  return units;
}

/** Neither the record nor the units have been checked, and nor is the result. */
export function withUnits(record: Props, units: readonly [Unit, unknown][]): Props {
  if (units.length === 0) return record;
  const fields = new Map(Object.entries(record));
  const props = new Map(Object.entries(isObject(record.props) ? record.props : {}));
  const set = (values: Map<string, unknown>, key: string, value: unknown): unknown =>
    value === undefined ? values.delete(key) : values.set(key, value);

  for (const [unit, value] of units) {
    const [kind, key] = [unit[0], unit.slice(1)];
    if (kind === PROP) set(props, key, value);
    else if (kind === FIELD && !NOT_UNITS.has(key)) set(fields, key, value);
    else if (unit === PLACEMENT && isObject(value))
      for (const field of ['parent', 'order', 'localTransform']) set(fields, field, value[field]);
  }
  return { ...Object.fromEntries(fields), props: Object.fromEntries(props) };
}
