import { LIMITS } from '@warpboard/editor';
import * as z from 'zod/mini';

/** A larger selection is shown as one box, and a larger drag as that box moving. */
export const MAX_SHOWN = 200;
export const MAX_NAME_LENGTH = 40;

/** Each holds white text at a contrast of 4.5, and shows on both themes' ground. */
export const COLORS = [
  '#d6336c',
  '#9c36b5',
  '#6f4fe8',
  '#1971c2',
  '#0b7f91',
  '#2a8139',
  '#b35c00',
  '#d13a12',
];

const number = z.number().check(z.gte(-LIMITS.coordinate), z.lte(LIMITS.coordinate));
const ids = z.array(z.string()).check(z.maxLength(MAX_SHOWN));
const rect = z.object({ x: number, y: number, width: number, height: number });

const schema = z.object({
  name: z.string().check(z.maxLength(MAX_NAME_LENGTH)),
  color: z.int().check(z.gte(0), z.lt(COLORS.length)),
  cursor: z.optional(z.object({ x: number, y: number })),
  hasLaser: z.optional(z.boolean()),
  /** What they see of the world. */
  view: rect,
  /** Whose view that is. */
  follows: z.optional(z.string()),
  selected: ids,
  /** In place of a selection that is too large to list. */
  box: z.optional(rect),
  /** A world matrix over the selection. */
  move: z.optional(z.tuple([number, number, number, number, number, number])),
  /** Unchecked records, as their gesture would leave them. */
  drafted: z.optional(z.array(z.unknown()).check(z.maxLength(MAX_SHOWN))),
});

/** What one person is doing just now. It is no part of the board. */
export type Presence = z.output<typeof schema>;

export function readPresence(json: string): Presence | undefined {
  try {
    return schema.parse(JSON.parse(json));
  } catch {
    return undefined;
  }
}
