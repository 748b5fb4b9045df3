import type { Transform } from '@warpboard/editor-utils';
import * as z from 'zod/mini';

export type Id = string;
export type Props = Readonly<Record<string, unknown>>;

/** One element as plain, immutable data. Fields and props that hold their default are left out. */
export interface ElementRecord {
  readonly id: Id;
  readonly type: string;
  readonly parent?: Id;
  /** A fractional key: siblings stack in its order, the greatest on top. */
  readonly order: string;
  /** From the element's own box, whose top-left is the origin, to its parent's space. */
  readonly localTransform: Transform;
  readonly width: number;
  readonly height: number;
  readonly opacity?: number;
  readonly hidden?: boolean;
  readonly locked?: boolean;
  readonly props: Props;
}

const number = z.number();
const length = number.check(z.nonnegative());

/** Fields and types that this version does not know pass through. */
export const recordSchema = z.looseObject({
  id: z.string().check(z.minLength(1)),
  type: z.string(),
  parent: z.optional(z.string()),
  order: z.string(),
  localTransform: z.tuple([number, number, number, number, number, number]),
  width: length,
  height: length,
  opacity: z.optional(length.check(z.lte(1))),
  hidden: z.optional(z.boolean()),
  locked: z.optional(z.boolean()),
  props: z.looseObject({}),
});

/** A copy of `base` with the changes made; a change to undefined removes the field. */
export function withFields<Value extends object>(base: Value, changes: Partial<Value>): Value {
  const result = { ...base, ...changes };
  for (const key in changes) {
    // Deleting a field would push the object into V8's slow dictionary mode, so it is rebuilt.
    if (changes[key] === undefined) {
      return Object.fromEntries(Object.entries(result).filter(([, value]) => value !== undefined)) as Value;
    }
  }
  return result;
}

export function isDeepEqual(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (typeof a !== 'object' || typeof b !== 'object' || !a || !b) return false;
  if (Array.isArray(a)) {
    return Array.isArray(b) && a.length === b.length && a.every((item, i) => isDeepEqual(item, b[i]));
  }
  if (Array.isArray(b)) return false;
  const keys = Object.keys(a);
  return (
    keys.length === Object.keys(b).length &&
    keys.every((key) => key in b && isDeepEqual((a as Props)[key], (b as Props)[key]))
  );
}
