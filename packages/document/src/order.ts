import { generateKeyBetween } from 'fractional-indexing';
import type { ElementRecord } from './record';

export {
  generateKeyBetween as orderBetween,
  generateNKeysBetween as ordersBetween,
} from 'fractional-indexing';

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
