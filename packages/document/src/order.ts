import { generateKeyBetween } from 'fractional-indexing';
import type { ElementRecord } from './record';

export {
  generateKeyBetween as orderBetween,
  generateNKeysBetween as ordersBetween,
} from 'fractional-indexing';

const DIGITS = '0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz';

/** The same as `ordersBetween(top, null, count)`. The library would check each key anew, so it is asked only where a digit carries. */
export function ordersAbove(top: string | null | undefined, count: number): string[] {
  const orders: string[] = [];
  while (orders.length < count) {
    const first = generateKeyBetween(orders.at(-1) ?? top, null);
    const stem = first.slice(0, -1);
    for (let digit = DIGITS.indexOf(first.at(-1)!); digit < DIGITS.length && orders.length < count; digit++)
      orders.push(stem + DIGITS[digit]);
  }
  return orders;
}

/** Stacking order among siblings. Ids settle a tie, so that every copy of a board agrees. */
export function compareOrder(a: ElementRecord, b: ElementRecord): number {
  if (a.order !== b.order) return a.order < b.order ? -1 : 1;
  return a.id < b.id ? -1 : 1;
}

/** Whether keys can be made on either side of it. */
export function isOrder(key: string): boolean {
  try {
    return /^[A-Za-z][A-Za-z\d]+$/.test(key) && generateKeyBetween(key, null) > key;
  } catch {
    return false;
  }
}
