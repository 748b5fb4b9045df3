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
import type { LabelProps } from '../shared/label';
import { pointSchema } from '../shared/point-list';
import { colorSchema, propsSchema, strokeDefaults, strokeFields, type StrokeProps } from '../shared/style';
import { wordDefaults, wordFields } from '../shared/words';

export const HEADS = ['none', 'arrow', 'triangle', 'dot', 'diamond', 'bar'] as const;
/** These come with imported boards, and the style panel does not offer them. */
const RARE_HEADS = [
  'hollow-triangle',
  'hollow-dot',
  'hollow-diamond',
  'square',
  'inverted',
  'one',
  'many',
  'one-or-many',
  'exactly-one',
  'zero-or-one',
  'zero-or-many',
] as const;
const headSchema = z.enum([...HEADS, ...RARE_HEADS]);
export type Head = z.output<typeof headSchema>;
export const MAX_BEND = 2;

export interface BoundEnd {
  readonly target: Id;
  /** What it points at, in fractions of the target's bounds. Without one, the arrow finds its own way there. */
  readonly anchor?: Point | undefined;
  /** The tip is on the anchor, inside the target or out. It stops short only of passing through to the far side. */
  readonly exact?: boolean | undefined;
}

export interface FreeEnd extends Point {
  /** An elbow that has lost its target still runs round where that was, and leaves it the same way. */
  readonly beside?: { readonly box: Rect; readonly heading: Point } | undefined;
}

export type End = BoundEnd | FreeEnd;
export type EndName = 'start' | 'end';
export const END_NAMES: readonly EndName[] = ['start', 'end'];

export interface ArrowProps extends StrokeProps, LabelProps {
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
  /** Points that it passes through. With any, `bend` and `middle` do not count. */
  readonly via?: readonly Point[] | undefined;
  /** A curve leaves each target at right angles to the nearest side, where otherwise it is an arc. */
  readonly flowing?: boolean | undefined;
  /** Without one, it follows from the stroke's width. */
  readonly headSize?: number | undefined;
  /** From 0 at the start to 1 at the end. */
  readonly labelPosition?: number | undefined;
  /** Where the label wraps. Without one, it follows from the arrow's length. */
  readonly labelWidth?: number | undefined;
}

export const isBound = (end: End | undefined): end is BoundEnd => end !== undefined && 'target' in end;

export const isLoop = ({ start, end }: ArrowProps): boolean =>
  isBound(start) && isBound(end) && start.target === end.target;

const boxSchema = z.extend(pointSchema, { width: z.number(), height: z.number() });
const endSchema = z.union(
  [
    z.object({ target: z.string(), anchor: z.optional(pointSchema), exact: z.optional(z.boolean()) }),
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
  startHead: headSchema,
  endHead: headSchema,
  via: z.array(pointSchema),
  flowing: z.boolean(),
  headSize: z.number().check(z.positive()),
  labelPosition: z.number().check(z.gte(0), z.lte(1)),
  labelWidth: z.number().check(z.positive()),
  textColor: colorSchema,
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
  const ends = mapEnds(props, (end) => {
    if (isBound(end)) return end;
    const point = matrix.apply(end);
    if (!end.beside) return point;
    const heading = direction(subtract(matrix.apply(end.beside.heading), matrix.apply({ x: 0, y: 0 })));
    return { ...point, beside: { box: transformRect(end.beside.box, matrix), heading } };
  });
  return props.via ? { ...ends, via: props.via.map((point) => matrix.apply(point)) } : ends;
}
