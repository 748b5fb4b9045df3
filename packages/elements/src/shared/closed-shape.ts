import { defineElement, type DrawContext, type Element, type ElementType } from '@warpboard/editor';
import type { Size } from '@warpboard/editor-utils';
import { visibleColor, type BoxPrimitive, type Paint, type ShapePrimitive } from '@warpboard/renderer';
import {
  colorSchema,
  INK,
  NO_FILL,
  paintOf,
  propsSchema,
  strokeDefaults,
  strokeFields,
  type StrokeProps,
} from './style';
import { labelAt, type Label } from './label';
import { wordDefaults, wordFields, type WordProps } from './words';

interface ShapeProps extends StrokeProps, WordProps {
  readonly fill: string;
}

interface ClosedShape {
  readonly name: string;
  readonly outline: (size: Size, paint: Paint) => ShapePrimitive;
  /** The share of the width that a label may take. */
  readonly labelShare: number;
}

const schema = propsSchema({ fill: colorSchema, ...strokeFields, ...wordFields });

/** The outline of a shape that just fills its box. */
export const fillingBox =
  (kind: BoxPrimitive['kind']): ClosedShape['outline'] =>
  ({ width, height }, { fill, stroke, strokeWidth }) => ({
    kind,
    x: 0,
    y: 0,
    width,
    height,
    fill,
    stroke,
    strokeWidth,
  });

/** A shape with a fill, a stroke and perhaps a label. */
export function defineClosedShape({ name, outline, labelShare }: ClosedShape): ElementType {
  return defineElement<ShapeProps>({
    name,
    schema,
    defaults: { fill: NO_FILL, ...strokeDefaults, ...wordDefaults },
    textBox: (element, context) => label(element, labelShare, context).box,
    draw(element, context) {
      const shape = outline(element, paintOf(element.props));
      return element.props.text.length > 0 ? [shape, label(element, labelShare, context).primitive] : [shape];
    },
  });
}

function label({ width, height, props }: Element<ShapeProps>, share: number, context: DrawContext): Label {
  return labelAt(
    { x: width / 2, y: height / 2 },
    width * share,
    props,
    visibleColor(props.stroke) ?? INK,
    context,
  );
}
