import { toPlainText } from '@warpboard/document';
import { defineElement, type DrawContext, type Element, type ElementType } from '@warpboard/editor';
import type { Size } from '@warpboard/editor-utils';
import {
  layoutText,
  visibleColor,
  type BoxPrimitive,
  type Paint,
  type ShapePrimitive,
  type TextPrimitive,
} from '@warpboard/renderer';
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
import { FONT_FAMILY, wordDefaults, wordFields, type WordProps } from './words';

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
    textBox(element, context) {
      const { y, height, fontFamily, fontSize, color } = label(element, labelShare, context);
      const width = element.width * labelShare;
      return {
        x: (element.width - width) / 2,
        y,
        width,
        height,
        fontFamily,
        fontSize,
        color,
        align: 'center',
        wraps: true,
      };
    },
    draw(element, context) {
      const shape = outline(element, paintOf(element.props));
      return element.props.text.length > 0 ? [shape, label(element, labelShare, context)] : [shape];
    },
  });
}

function label(
  { width, height, props }: Element<ShapeProps>,
  share: number,
  context: DrawContext,
): TextPrimitive {
  const style = { fontFamily: FONT_FAMILY, fontSize: props.fontSize };
  const layout = layoutText(toPlainText(props.text), style, context.measureText, width * share);
  const y = (height - layout.height) / 2;
  const lines = layout.lines.map((line) => ({
    ...line,
    x: (width - line.width) / 2,
    baseline: line.baseline + y,
  }));
  const box = { x: (width - layout.width) / 2, y, width: layout.width, height: layout.height };
  return { kind: 'text', ...box, lines, ...style, color: visibleColor(props.stroke) ?? INK };
}
