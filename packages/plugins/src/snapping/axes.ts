import type { Axis } from '@warpboard/editor';
import type { Point, Rect } from '@warpboard/editor-utils';

export const AXES = ['x', 'y'] as const;

export const across = (axis: Axis): Axis => (axis === 'x' ? 'y' : 'x');
export const sizeOf = (box: Rect, axis: Axis): number => (axis === 'x' ? box.width : box.height);
export const startOf = (box: Rect, axis: Axis): number => (axis === 'x' ? box.x : box.y);
export const middleOf = (box: Rect, axis: Axis): number => startOf(box, axis) + sizeOf(box, axis) / 2;
export const endOf = (box: Rect, axis: Axis): number => startOf(box, axis) + sizeOf(box, axis);

/** The places on an axis by which a box lines up with others. */
export const linesOf = (box: Rect, axis: Axis): number[] => [
  startOf(box, axis),
  middleOf(box, axis),
  endOf(box, axis),
];

export const pointOn = (axis: Axis, along: number, aside: number): Point =>
  axis === 'x' ? { x: along, y: aside } : { x: aside, y: along };
