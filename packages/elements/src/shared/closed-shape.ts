import {
  defineElement,
  type Axis,
  type DrawContext,
  type Element,
  type ElementType,
} from '@warpboard/editor';
import { Matrix, type Point, type Size } from '@warpboard/editor-utils';
import {
  visibleColor,
  type BoxPrimitive,
  type Contour,
  type Paint,
  type ShapePrimitive,
} from '@warpboard/renderer';
import * as z from 'zod/mini';
import { labelAt, type Label } from './label';
import {
  fillDefaults,
  fillFields,
  INK,
  paintOf,
  propsSchema,
  strokeDefaults,
  strokeFields,
  type FillProps,
  type StrokeProps,
} from './style';
import { wordDefaults, wordFields, type WordProps } from './words';

interface ShapeProps extends FillProps, StrokeProps, WordProps {
  /** A shape with a label is flipped by these, which leave the words as they are. */
  readonly mirrorX?: boolean | undefined;
  readonly mirrorY?: boolean | undefined;
}

/** The centre of a label, and the size that it may take about it. */
interface LabelRoom extends Point, Size {}

interface ClosedShape {
  readonly name: string;
  readonly outline: (size: Size, paint: Paint) => ShapePrimitive;
  readonly labelRoom: (size: Size) => LabelRoom;
  /** The axes along which a flip changes it. Only a path can have any. */
  readonly lopsided?: readonly Axis[];
}

const GROWTH_ROUNDS = 4;
const MIRROR_PROPS = { x: 'mirrorX', y: 'mirrorY' } as const;

const schema = propsSchema({
  ...fillFields,
  ...strokeFields,
  ...wordFields,
  mirrorX: z.boolean(),
  mirrorY: z.boolean(),
});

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
export function defineClosedShape({ name, outline, labelRoom, lopsided = [] }: ClosedShape): ElementType {
  const label = (element: Element<ShapeProps>, context: DrawContext): Label => {
    const { props } = element;
    const { x, y, width } = labelRoom(element);
    const centre = { x, y };
    const color = visibleColor(props.stroke) ?? INK;
    return labelAt(mirrorOf(element)?.apply(centre) ?? centre, width, props, color, context);
  };
  return defineElement<ShapeProps>({
    name,
    schema,
    defaults: { ...fillDefaults, ...strokeDefaults, ...wordDefaults },
    textBox: (element, context) => label(element, context).box,
    draw(element, context) {
      const shape = mirrored(outline(element, paintOf(element.props)), mirrorOf(element));
      return element.props.text.length > 0 ? [shape, label(element, context).primitive] : [shape];
    },
    heightForWords(element, context) {
      const grown = { ...element };
      // The room is not in proportion to the height, and its width can change too.
      for (let round = 0; round < GROWTH_ROUNDS && element.props.text.length > 0; round++) {
        const shortfall = label(grown, context).box.height / labelRoom(grown).height;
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
