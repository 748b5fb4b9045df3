import { isObject } from '@warpboard/document';
import type { Point } from '@warpboard/editor-utils';
import { isColor } from '@warpboard/renderer';

/** An object from another program's file, of which nothing is taken on trust. */
export type Loose = Readonly<Record<string, unknown>>;

const NOTHING: Loose = {};
/** Sums and products of two such numbers stay well within what a board can hold. */
const MAX_NUMBER = 1e9;

export const objectOf = (value: unknown): Loose => (isObject(value) ? value : NOTHING);

export const listOf = (value: unknown): readonly unknown[] => (Array.isArray(value) ? value : []);

export const stringOf = (value: unknown, fallback = ''): string =>
  typeof value === 'string' ? value : fallback;

export const isUsableNumber = (value: unknown): value is number =>
  typeof value === 'number' && Math.abs(value) <= MAX_NUMBER;

export const numberOf = (value: unknown, fallback = 0): number => (isUsableNumber(value) ? value : fallback);

export const positiveOf = (value: unknown, fallback: number): number =>
  isUsableNumber(value) && value > 1e-4 ? value : fallback;

/** From `[x, y]` or `{ x, y }`. */
export function pointOf(value: unknown): Point {
  const { x, y } = Array.isArray(value) ? { x: value[0], y: value[1] } : objectOf(value);
  return { x: numberOf(x), y: numberOf(y) };
}

export const colorOf = (value: unknown, fallback: string): string =>
  typeof value === 'string' && isColor(value) ? value : fallback;

/** A table's entry for a key from a file, which may be anything, such as `constructor`. */
export const entryOf = <Value>(table: Readonly<Record<string, Value>>, key: unknown): Value | undefined =>
  (typeof key === 'string' || typeof key === 'number') && Object.hasOwn(table, key) ? table[key] : undefined;
