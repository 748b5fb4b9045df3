import { defineElement, type DrawContext, type Element } from '@warpboard/editor';
import { layoutText, type TextPrimitive } from '@warpboard/renderer';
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

function typeset({ width, props }: Element<TextProps>, { measureText }: DrawContext): TextPrimitive {
  const font = fontOf(props);
  const wraps = !props.autoWidth && width > 0;
  const layout = layoutText(
    props.text,
    { ...font, align: props.align },
    measureText,
    wraps ? width : Infinity,
  );
  const box = { x: 0, y: 0, width: Math.max(layout.width, wraps ? width : 0), height: layout.height };
  return { kind: 'text', ...box, lines: layout.lines, ...font, color: props.stroke };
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
