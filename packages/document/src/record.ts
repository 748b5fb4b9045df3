import type { Transform } from '@warpboard/editor-utils';
import { isSafeLink } from './links';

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
  /** An http, https or mailto address for the element as a whole. */
  readonly link?: string;
  readonly props: Props;
}

export const isObject = (value: unknown): value is Props =>
  typeof value === 'object' && value !== null && !Array.isArray(value);
const isLength = (value: unknown): value is number => Number.isFinite(value) && (value as number) >= 0;
const isFlag = (value: unknown): boolean => value === undefined || typeof value === 'boolean';

/**
 * The field that keeps a value from being a record, if any. Fields and types that this version does not know
 * pass. It is written out because it runs on every record of every board that is opened.
 */
export function faultyFieldOf(value: unknown): keyof ElementRecord | undefined {
  if (!isObject(value) || typeof value.id !== 'string' || !value.id) return 'id';
  const { localTransform, parent, opacity, link } = value;
  if (typeof value.type !== 'string') return 'type';
  if (parent !== undefined && typeof parent !== 'string') return 'parent';
  if (typeof value.order !== 'string') return 'order';
  if (!Array.isArray(localTransform) || localTransform.length !== 6 || !localTransform.every(Number.isFinite))
    return 'localTransform';
  if (!isLength(value.width)) return 'width';
  if (!isLength(value.height)) return 'height';
  if (opacity !== undefined && !(isLength(opacity) && opacity <= 1)) return 'opacity';
  if (!isFlag(value.hidden)) return 'hidden';
  if (!isFlag(value.locked)) return 'locked';
  if (link !== undefined && !(typeof link === 'string' && isSafeLink(link))) return 'link';
  return isObject(value.props) ? undefined : 'props';
}

/** A copy of `base` with the changes made; a change to undefined removes the field. */
export function withFields<Value extends object>(base: Value, changes: Partial<Value>): Value {
  let removes = false;
  for (const key in changes) removes ||= changes[key] === undefined;
  if (!removes) return { ...base, ...changes };
  // Deleting a field would push the object into V8's slow dictionary mode, so it is rebuilt.
  const result: Partial<Value> = {};
  for (const source of [base, changes]) {
    for (const key in source) {
      const value = key in changes ? changes[key] : base[key];
      if (value !== undefined && key !== '__proto__') result[key] = value;
    }
  }
  return result as Value;
}

export function isDeepEqual(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (typeof a !== 'object' || typeof b !== 'object' || !a || !b) return false;
  if (Array.isArray(a)) {
    if (!Array.isArray(b) || a.length !== b.length) return false;
    for (let i = 0; i < a.length; i++) if (!isDeepEqual(a[i], b[i])) return false;
    return true;
  }
  if (Array.isArray(b)) return false;
  let unmatched = 0;
  for (const key in a) {
    if (!(key in b) || !isDeepEqual((a as Props)[key], (b as Props)[key])) return false;
    unmatched++;
  }
  for (const _key in b) unmatched--;
  return unmatched === 0;
}
