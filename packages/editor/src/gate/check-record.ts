import {
  faultyFieldOf,
  isOrder,
  orderBetween,
  sharedProps,
  withFields,
  type ElementRecord,
} from '@warpboard/document';
import { Matrix } from '@warpboard/editor-utils';
import type { ElementTypes } from '../element-types';
import { LIMITS } from './limits';

export interface Checked {
  /** Absent where too little of it is sound to put it anywhere. */
  readonly record?: ElementRecord;
  /** The first field or prop that was faulty. */
  readonly fault?: string | undefined;
}

const OPTIONAL = new Set(['parent', 'opacity', 'hidden', 'locked', 'link']);
/** An element with more faulty props than this keeps none, or each would cost another check of the rest. */
const MAX_DROPPED_PROPS = 16;

function isWithinLimits(value: unknown, depth = 0): boolean {
  if (typeof value === 'number') return Math.abs(value) <= LIMITS.coordinate;
  if (typeof value !== 'object' || value === null) return true;
  if (depth >= LIMITS.nesting) return false;
  for (const part of Array.isArray(value) ? value : Object.values(value))
    if (!isWithinLimits(part, depth + 1)) return false;
  return true;
}

/** Checks one record from outside: a file, the clipboard or another person. A faulty part takes its default. */
export function checkRecord(types: ElementTypes, value: unknown): Checked {
  let record = value as ElementRecord;
  let fault: string | undefined;
  for (let field; (field = faultyFieldOf(record));) {
    if (!OPTIONAL.has(field)) return { fault: field };
    fault ??= field;
    record = withFields(record, { [field]: undefined });
  }
  if (!isWithinLimits(record)) {
    const field = Object.entries(record).find(([key, part]) => key !== 'props' && !isWithinLimits(part, 1));
    if (field) return { fault: field[0] };
    const sound = Object.entries(record.props).filter(([, part]) => isWithinLimits(part, 2));
    record = { ...record, props: Object.fromEntries(sound) };
    fault ??= 'props';
  }
  if (!Matrix.from(record.localTransform).isInvertible) return { fault: 'localTransform' };
  if (!isOrder(record.order)) {
    record = { ...record, order: orderBetween(null, null) };
    fault ??= 'order';
  }

  const schema = types.of(record)?.schema;
  if (!schema) return { record, fault };
  let { props } = record;
  for (let dropped = 0; dropped < MAX_DROPPED_PROPS; dropped++) {
    const { data, error } = schema.safeParse(props);
    if (!error) return { record: { ...record, props: sharedProps(data) }, fault };
    const key = String(error.issues[0]!.path[0]);
    fault ??= key;
    props = withFields(props, { [key]: undefined });
  }
  return { record: { ...record, props: {} }, fault };
}
