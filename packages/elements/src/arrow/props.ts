import type { Id } from '@warpboard/document';
import {
  direction,
  subtract,
  transformRect,
  type Matrix,
  type Point,
  type Rect,
} from '@warpboard/editor-utils';
import * as z from 'zod/mini';
import { pointSchema } from '../shared/point-list';
import { propsSchema, strokeDefaults, strokeFields, type StrokeProps } from '../shared/style';
import { wordDefaults, wordFields, type WordProps } from '../shared/words';

export const HEADS = ['none', 'arrow', 'triangle', 'dot', 'diamond', 'bar'] as const;
export type Head = (typeof HEADS)[number];
export const MAX_BEND = 2;

export interface BoundEnd {
  readonly target: Id;
  /** What it points at, in fractions of the target's bounds. Without one, the arrow finds its own way there. */
  readonly anchor?: Point | undefined;
}

export interface FreeEnd extends Point {
  /** An elbow that has lost its target still runs round where that was, and leaves it the same way. */
  readonly beside?: { readonly box: Rect; readonly heading: Point } | undefined;
}

export type End = BoundEnd | FreeEnd;
export type EndName = 'start' | 'end';
export const END_NAMES: readonly EndName[] = ['start', 'end'];

export interface ArrowProps extends StrokeProps, WordProps {
  /** With neither end given, it is the diagonal of its box. */
  readonly start: End | undefined;
  readonly end: End | undefined;
  readonly route: 'straight' | 'curved' | 'elbow';
  /** How far a curve bulges to its left, as a share of the distance between its ends. */
  readonly bend: number;
  /** Where an elbow's middle leg lies, from 0 at the start to 1 at the end. */
  readonly middle: number;
  readonly startHead: Head;
  readonly endHead: Head;
}

export const isBound = (end: End | undefined): end is BoundEnd => end !== undefined && 'target' in end;

export const isLoop = ({ start, end }: ArrowProps): boolean =>
  isBound(start) && isBound(end) && start.target === end.target;

const boxSchema = z.extend(pointSchema, { width: z.number(), height: z.number() });
const endSchema = z.union(
  [
    z.object({ target: z.string(), anchor: z.optional(pointSchema) }),
    z.extend(pointSchema, { beside: z.optional(z.object({ box: boxSchema, heading: pointSchema })) }),
  ],
  'expected a point { x, y } or { target: id }',
);

export const arrowSchema = propsSchema({
  start: endSchema,
  end: endSchema,
  route: z.enum(['straight', 'curved', 'elbow']),
  bend: z.number().check(z.gte(-MAX_BEND), z.lte(MAX_BEND)),
  middle: z.number().check(z.gte(0), z.lte(1)),
  startHead: z.enum(HEADS),
  endHead: z.enum(HEADS),
  ...strokeFields,
  ...wordFields,
});

export const arrowDefaults: ArrowProps = {
  start: undefined,
  end: undefined,
  route: 'straight',
  bend: 0.2,
  middle: 0.5,
  startHead: 'none',
  endHead: 'arrow',
  ...strokeDefaults,
  ...wordDefaults,
};

/** Changes to those of the two ends that are given. */
export function mapEnds(
  props: Partial<ArrowProps>,
  map: (end: End, name: EndName) => End | undefined,
): Partial<Pick<ArrowProps, EndName>> {
  return Object.fromEntries(
    END_NAMES.filter((name) => props[name]).map((name) => [name, map(props[name]!, name)]),
  );
}

export function transformEnds(props: Partial<ArrowProps>, matrix: Matrix): Partial<ArrowProps> {
  return mapEnds(props, (end) => {
    if (isBound(end)) return end;
    const point = matrix.apply(end);
    if (!end.beside) return point;
    const heading = direction(subtract(matrix.apply(end.beside.heading), matrix.apply({ x: 0, y: 0 })));
    return { ...point, beside: { box: transformRect(end.beside.box, matrix), heading } };
  });
}
