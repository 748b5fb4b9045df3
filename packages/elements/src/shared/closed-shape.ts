import {
  defineElement,
  type Axis,
  type DrawContext,
  type Element,
  type ElementType,
} from '@warpboard/editor';
import { Matrix, type Point, type Size } from '@warpboard/editor-utils';
import type { BoxPrimitive, Contour, Paint, ShapePrimitive } from '@warpboard/renderer';
import * as z from 'zod/mini';
import { labelAt, labelColorOf, type Label, type LabelProps } from './label';
import {
  colorSchema,
  fillDefaults,
  fillFields,
  paintOf,
  propsSchema,
  strokeDefaults,
  strokeFields,
  type FillProps,
  type StrokeProps,
} from './style';
import { wordDefaults, wordFields } from './words';

interface ShapeProps extends FillProps, StrokeProps, LabelProps {
  /** A shape with a label is flipped by these, which leave the words as they are. */
  readonly mirrorX?: boolean | undefined;
  readonly mirrorY?: boolean | undefined;
  readonly verticalAlign?: 'top' | 'middle' | 'bottom' | undefined;
  /** The label may take the whole box but for this margin, whatever the outline. */
  readonly padding?: number | undefined;
}

/** The centre of a label, and the size that it may take about it. */
interface LabelRoom extends Point, Size {}

interface ClosedShape<Own = object> {
  readonly name: string;
  /** The props that only this shape has. */
  readonly own?: { readonly fields: z.core.$ZodShape; readonly defaults: Own };
  readonly outline: (element: Element<Own>, paint: Paint) => ShapePrimitive;
  readonly labelRoom: (size: Size) => LabelRoom;
  /** The axes along which a flip changes it. Only a path can have any. */
  readonly lopsided?: readonly Axis[];
}

const GROWTH_ROUNDS = 4;
const CENTRED_MARGIN = 5;
const MIRROR_PROPS = { x: 'mirrorX', y: 'mirrorY' } as const;

const fields = {
  ...fillFields,
  ...strokeFields,
  ...wordFields,
  mirrorX: z.boolean(),
  mirrorY: z.boolean(),
  verticalAlign: z.enum(['top', 'middle', 'bottom']),
  padding: z.number().check(z.nonnegative()),
  textColor: colorSchema,
};

const SHARE_ABOVE = { top: 0, middle: 0.5, bottom: 1 };

/** The outline of a shape that just fills its box. */
export const fillingBox =
  (kind: BoxPrimitive['kind']): ClosedShape['outline'] =>
  ({ width, height }, { fill, stroke, strokeWidth, dash, hatch, handDrawn }) => ({
    kind,
    x: 0,
    y: 0,
    width,
    height,
    fill,
    stroke,
    strokeWidth,
    dash,
    hatch,
    handDrawn,
  });

export const polygon =
  (corners: (size: Size) => number[]): ClosedShape['outline'] =>
  (size, paint) => ({ kind: 'path', points: corners(size), closed: true, ...paint });

/** Room for a label, in shares of the shape's size. `down` says where its centre is. */
export const centredRoom =
  (wide: number, high: number, down = 0.5): ClosedShape['labelRoom'] =>
  ({ width, height }) => ({ x: width / 2, y: height * down, width: width * wide, height: height * high });

export function transformed<Path extends Contour>(contour: Path, matrix: Matrix): Path {
  const { points, controls } = contour;
  return {
    ...contour,
    points: matrix.applyToFlat<number[]>(points, []),
    controls: controls && matrix.applyToFlat<number[]>(controls, []),
  };
}

/** A shape with a fill, a stroke and perhaps a label. */
export function defineClosedShape<Own extends object = object>({
  name,
  own,
  outline,
  labelRoom,
  lopsided = [],
}: ClosedShape<Own>): ElementType {
  const roomOf = (element: Element<ShapeProps>): LabelRoom => {
    const {
      width,
      height,
      props: { padding },
    } = element;
    if (padding === undefined) return labelRoom(element);
    const within = (side: number, margin: number): number => Math.max(side / 2, side - 2 * margin);
    // Centred words may come nearer the top and bottom before the shape has to grow.
    const above = element.props.verticalAlign ? padding : Math.min(padding, CENTRED_MARGIN);
    return { x: width / 2, y: height / 2, width: within(width, padding), height: within(height, above) };
  };

  const label = (element: Element<ShapeProps>, context: DrawContext): Label => {
    const { props } = element;
    const room = roomOf(element);
    const { x, y } = mirrorOf(element)?.apply(room) ?? room;
    const lowered = (by: number): Label =>
      labelAt({ x, y: y + by }, room.width, props, labelColorOf(props), context);
    const centred = lowered(0);
    const share = SHARE_ABOVE[props.verticalAlign ?? 'middle'] - 0.5;
    return share ? lowered(share * (room.height - centred.box.height)) : centred;
  };

  return defineElement<ShapeProps>({
    name,
    schema: propsSchema({ ...fields, ...(own?.fields as object) }),
    defaults: { ...fillDefaults, ...strokeDefaults, ...wordDefaults, ...own?.defaults },
    textBox: (element, context) => label(element, context).box,
    draw(element, context) {
      const shape = mirrored(
        outline(element as Element<ShapeProps & Own>, paintOf(element.props)),
        mirrorOf(element),
      );
      return element.props.text.length > 0 ? [shape, label(element, context).primitive] : [shape];
    },
    heightForWords(element, context) {
      const grown = { ...element };
      // The room is not in proportion to the height, and its width can change too.
      for (let round = 0; round < GROWTH_ROUNDS && element.props.text.length > 0; round++) {
        const shortfall = label(grown, context).box.height / roomOf(grown).height;
        if (shortfall <= 1 + 1e-9 || !Number.isFinite(shortfall)) break;
        grown.height *= shortfall;
      }
      return grown.height;
    },
    mirror({ props }, axis) {
      if (!axis || !lopsided.includes(axis)) return {};
      return { [MIRROR_PROPS[axis]]: props[MIRROR_PROPS[axis]] ? undefined : true };
    },
  });
}

function mirrorOf({ width, height, props: { mirrorX, mirrorY } }: Element<ShapeProps>): Matrix | undefined {
  if (!mirrorX && !mirrorY) return undefined;
  return new Matrix(mirrorX ? -1 : 1, 0, 0, mirrorY ? -1 : 1, mirrorX ? width : 0, mirrorY ? height : 0);
}

function mirrored(shape: ShapePrimitive, mirror: Matrix | undefined): ShapePrimitive {
  if (!mirror || shape.kind !== 'path') return shape;
  return {
    ...transformed(shape, mirror),
    branches: shape.branches?.map((branch) => transformed(branch, mirror)),
  };
}
