import { richTextSchema, type RichText } from '@warpboard/document';
import { defineElement, type DrawContext, type Element } from '@warpboard/editor';
import { visibleColor, type Primitive } from '@warpboard/renderer';
import { labelAt, type Label } from '../shared/label';
import { colorSchema, NO_FILL, propsSchema } from '../shared/style';
import { wordDefaults } from '../shared/words';

interface FrameProps {
  /** Its name. */
  readonly text: RichText;
  readonly fill: string;
}

const EDGE = '#9a9ca5';
const NAME = '#55575f';

/** A frame is mostly seen whole, so its name and edge keep in proportion to it. */
const unitOf = ({ width, height }: Element<FrameProps>): number =>
  Math.sqrt(Math.max(1, Math.max(width, height) / 300));

function nameOf(element: Element<FrameProps>, context: DrawContext): Label {
  const fontSize = 13 * unitOf(element);
  const width = Math.max(element.width, 6 * fontSize);
  const words = { ...wordDefaults, text: element.props.text, fontSize, align: 'left' as const };
  const at = (y: number): Label => labelAt({ x: width / 2, y }, width, words, NAME, context);
  return at(-at(0).primitive.height / 2 - fontSize * 0.3);
}

export const frame = defineElement<FrameProps>({
  name: 'frame',
  schema: propsSchema({ text: richTextSchema, fill: colorSchema }),
  defaults: { text: [], fill: NO_FILL },
  isFrame: true,
  hasOwnStyle: true,
  textBox: (element, context) => nameOf(element, context).box,
  draw(element, context) {
    const { width, height, props } = element;
    const paint = { fill: visibleColor(props.fill), stroke: EDGE, strokeWidth: unitOf(element) };
    const box: Primitive = { kind: 'box', x: 0, y: 0, width, height, ...paint, holds: true };
    return props.text.length > 0 ? [box, { ...nameOf(element, context).primitive, ornament: true }] : [box];
  },
});
