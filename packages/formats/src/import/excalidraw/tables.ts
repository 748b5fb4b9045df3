import type { Head } from '@warpboard/elements';
import type { FontName } from '@warpboard/renderer';

/** By `fontFamily`. Where several are one of ours, the first is the one to write. */
export const FONTS: readonly (readonly [theirs: number, ours: FontName])[] = [
  [5, 'hand'],
  [1, 'hand'],
  [6, 'sans'],
  [2, 'sans'],
  [7, 'sans'],
  [9, 'sans'],
  [10, 'sans'],
  [3, 'mono'],
  [8, 'mono'],
];

/** Where several are one of ours, the first is the one to write. */
export const ARROWHEADS: Readonly<Record<string, Head>> = {
  arrow: 'arrow',
  bar: 'bar',
  circle: 'dot',
  dot: 'dot',
  circle_outline: 'hollow-dot',
  triangle: 'triangle',
  triangle_outline: 'hollow-triangle',
  diamond: 'diamond',
  diamond_outline: 'hollow-diamond',
  crowfoot_one: 'one',
  crowfoot_many: 'many',
  crowfoot_one_or_many: 'one-or-many',
  cardinality_one: 'one',
  cardinality_many: 'many',
  cardinality_one_or_many: 'one-or-many',
  cardinality_exactly_one: 'exactly-one',
  cardinality_zero_or_one: 'zero-or-one',
  cardinality_zero_or_many: 'zero-or-many',
};

export const STROKE_STYLES = { solid: 'solid', dashed: 'dashed', dotted: 'dotted' };

export const FILL_STYLES = {
  solid: 'solid',
  hachure: 'hatch',
  'cross-hatch': 'cross-hatch',
  zigzag: 'hatch',
};
