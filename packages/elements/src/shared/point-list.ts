import type { Adjustment, Element, Resizing } from '@warpboard/editor';
import { Extent } from '@warpboard/editor-utils';
import * as z from 'zod/mini';

export interface PointProps {
  /** Flat x, y pairs in the element's own space. With none, it is the diagonal of its box. */
  readonly points: readonly number[];
}

/** One check for the whole list: a schema for each number would take most of the time that a board of strokes needs to load. */
export const pointsSchema = z.pipe(
  z.custom<readonly number[]>(
    (points) =>
      Array.isArray(points) &&
      points.length % 2 === 0 &&
      points.findIndex((value) => !Number.isFinite(value)) < 0,
    'expected x, y pairs of finite numbers',
  ),
  z.transform((points): readonly number[] => [...points]),
);

export const pointsOf = ({ width, height, props }: Element<PointProps>): readonly number[] =>
  props.points.length > 0 ? props.points : [0, 0, width, height];

/** A flat line that is given a height, or an upright one a width, becomes the diagonal of its box. */
export function resizePoints(
  { width, height, props: { points } }: Element<PointProps>,
  to: Resizing,
): PointProps {
  const leanX = width === 0 && height > 0 ? to.width / height : 0;
  const leanY = height === 0 && width > 0 ? to.height / width : 0;
  return {
    points: points.map((value, i) =>
      i % 2 === 0 ? value * to.scaleX + points[i + 1]! * leanX : value * to.scaleY + points[i - 1]! * leanY,
    ),
  };
}

/** An element created without a size takes that of its points. */
export function fitPoints({ width, height, props }: Element<PointProps>): Adjustment<PointProps> {
  if (width > 0 || height > 0) return {};
  const { maxX, maxY } = new Extent().add(0, 0).addFlat(props.points);
  return { width: maxX, height: maxY };
}

export const pointSchema = z.object({ x: z.number(), y: z.number() });
