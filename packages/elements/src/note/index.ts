import type { RichText } from '@warpboard/document';
import { defineElement, type DrawContext, type Element } from '@warpboard/editor';
import { isDeep, type Primitive } from '@warpboard/renderer';
import { labelAt, type Label } from '../shared/label';
import { colorSchema, INK, propsSchema } from '../shared/style';
import { wordDefaults, wordFields, type WordProps } from '../shared/words';

interface NoteProps extends WordProps {
  readonly fill: string;
}

export const NOTE_SIZE = 200;
/** Shares of the shorter side. */
const MARGIN = 0.08;
const SHADOWS = [
  { inset: 0.005, drop: 0.012, fill: '#00000014' },
  { inset: 0.025, drop: 0.028, fill: '#0000000d' },
];
/** Sizes go down in these steps, so that the words do not twitch with every letter. */
const SHRINK = 0.9;
/** A longer word, such as an address, is broken instead. */
const WHOLE_WORD = /[\p{sc=Latin}\p{sc=Greek}\p{sc=Cyrillic}\p{M}\d]{2,}\p{P}?/gu;
const MAX_WHOLE_WORD = 28;
const WORDS_MEASURED = 3;

/** `fontSize` is the most that the words may take. They shrink until they fit with no word broken. */
function labelOf({ width, height, props }: Element<NoteProps>, context: DrawContext): Label {
  const margin = MARGIN * Math.min(width, height);
  const room = { width: width - 2 * margin, height: height - 2 * margin };
  const color = isDeep(props.fill) ? '#ffffff' : INK;
  const set = (text: RichText, fontSize: number, maxWidth: number): Label =>
    labelAt({ x: width / 2, y: height / 2 }, maxWidth, { ...props, text, fontSize }, color, context);
  if (room.width <= 0 || room.height <= 0) return set([], props.fontSize, 0);
  const shrunk = (size: number, share: number): number =>
    size * SHRINK ** Math.max(0, Math.ceil(Math.log(share) / Math.log(SHRINK)));

  const words = longWordsOf(props.text);
  const widest =
    words.length > 0 ? set(words, props.fontSize, MAX_WHOLE_WORD * 2 * props.fontSize).primitive.width : 0;
  let size = widest > room.width ? shrunk(props.fontSize, room.width / widest) : props.fontSize;
  for (;;) {
    const label = set(props.text, size, room.width);
    if (label.primitive.height <= room.height) return label;
    // Height goes with the square of the size at the most, so this never overshoots by much.
    size = Math.min(size * SHRINK, shrunk(size, Math.sqrt(room.height / label.primitive.height)) / SHRINK);
  }
}

/** One to a line, in their own styles. */
const longWordsOf = (text: RichText): RichText =>
  text
    .flatMap((span) => (span.text.match(WHOLE_WORD) ?? []).map((word) => ({ ...span, text: `${word}\n` })))
    .filter((word) => word.text.length <= MAX_WHOLE_WORD)
    .sort((a, b) => b.text.length - a.text.length)
    .slice(0, WORDS_MEASURED);

export const note = defineElement<NoteProps>({
  name: 'note',
  comesInRows: true,
  schema: propsSchema({ fill: colorSchema, ...wordFields }),
  defaults: { fill: '#ffec99', ...wordDefaults },
  hasOwnStyle: true,
  proportionalHandles: 'corners',
  textBox: (element, context) => labelOf(element, context).box,
  fit: ({ width, height }) => ({ width: width || height || NOTE_SIZE, height: height || width || NOTE_SIZE }),
  resize: ({ props }, { scaleX, scaleY }) =>
    Math.abs(scaleX / scaleY - 1) < 1e-6 ? { fontSize: props.fontSize * scaleY } : {},
  draw(element, context) {
    const { width, height, props } = element;
    const side = Math.min(width, height);
    const shadows = SHADOWS.map(({ inset, drop, fill }): Primitive => {
      const strip = { x: inset * side, y: height, width: width - 2 * inset * side, height: drop * side };
      return { kind: 'box', ...strip, fill, strokeWidth: 0, ornament: true };
    });
    const paper: Primitive = { kind: 'box', x: 0, y: 0, width, height, fill: props.fill, strokeWidth: 0 };
    return props.text.length > 0
      ? [paper, ...shadows, labelOf(element, context).primitive]
      : [paper, ...shadows];
  },
});
