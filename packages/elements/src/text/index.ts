import type { RichText } from '@warpboard/document';
import { defineElement, type DrawContext, type Element } from '@warpboard/editor';
import { layoutText, type TextAlign, type TextMeasurer, type TextPrimitive } from '@warpboard/renderer';
import * as z from 'zod/mini';
import { colorSchema, INK, propsSchema } from '../shared/style';
import { fontOf, wordDefaults, wordFields, type WordProps } from '../shared/words';

interface TextProps extends WordProps {
  /** The colour of the letters. */
  readonly stroke: string;
  /** The box is as wide as the longest line, where otherwise lines wrap to the box. */
  readonly autoWidth: boolean;
}

const SAME_SCALE = 1e-6;

/** A text is set to fit its box, again to be drawn, and again for each new colour. */
const lastSet = new WeakMap<
  RichText,
  {
    primitive: TextPrimitive;
    align: TextAlign;
    room: number;
    measureText: TextMeasurer;
    version: number | undefined;
  }
>();

function typeset({ width, props }: Element<TextProps>, { measureText }: DrawContext): TextPrimitive {
  const { text, align, stroke: color } = props;
  const font = fontOf(props);
  const room = !props.autoWidth && width > 0 ? width : Infinity;
  const last = lastSet.get(text);
  if (
    last?.room === room &&
    last.align === align &&
    last.primitive.fontFamily === font.fontFamily &&
    last.primitive.fontSize === font.fontSize &&
    last.measureText === measureText &&
    last.version === measureText.version
  )
    return last.primitive.color === color ? last.primitive : { ...last.primitive, color };

  const layout = layoutText(text, { ...font, align }, measureText, room);
  const box = {
    x: 0,
    y: 0,
    width: Math.max(layout.width, room < Infinity ? room : 0),
    height: layout.height,
  };
  const primitive: TextPrimitive = { kind: 'text', ...box, lines: layout.lines, ...font, color };
  lastSet.set(text, { primitive, align, room, measureText, version: measureText.version });
  return primitive;
}

export const text = defineElement<TextProps>({
  name: 'text',
  schema: propsSchema({ ...wordFields, stroke: colorSchema, autoWidth: z.boolean() }),
  defaults: { ...wordDefaults, align: 'left', stroke: INK, autoWidth: false },
  proportionalHandles: 'all-but-sides',
  isText: true,
  draw: (element, context) => [typeset(element, context)],
  textBox(element, context) {
    const { x, y, width, height, fontFamily, fontSize, color } = typeset(element, context);
    const { align, autoWidth } = element.props;
    return { x, y, width, height, fontFamily, fontSize, color, align, wraps: !autoWidth };
  },
  resize: ({ props }, { scaleX, scaleY }) => ({
    fontSize: props.fontSize * (scaleY || 1),
    autoWidth: props.autoWidth && Math.abs(scaleX / scaleY - 1) < SAME_SCALE,
  }),
  fit(element, context) {
    const { width, height } = typeset(element, context);
    const autoWidth = element.props.autoWidth || element.width === 0;
    return { width: autoWidth ? width : element.width, height, props: { autoWidth } };
  },
});
