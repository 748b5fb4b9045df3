import { toPlainText, type Props } from '@warpboard/document';
import { clamp, Matrix } from '@warpboard/editor-utils';
import { INK } from '@warpboard/elements';
import type { FontName } from '@warpboard/renderer';
import { fontSizeWithin, sizeOfWords } from '../bodies';
import type { Draft, Body } from '../draft';
import { colorOf, entryOf, numberOf, positiveOf, stringOf, type Loose } from '../loose';
import { boxOf } from './style';
import { FONTS } from './tables';

/** Our lines are a little further apart than Excalidraw's at the same size. */
const SIZE_SHARE = { hand: 0.98, sans: 0.96, serif: 1, mono: 0.96 };
/** A text may come out this much wider before it is set smaller than its fellows. */
const LEEWAY = 1.02;
/** A stated width that asks for less than this was never measured: the file was written by a script. */
const LEAST_SHARE = 0.8;
const SHARES = { left: 0, center: 0.5, right: 1 };
const FONT_BY_NUMBER = new Map(FONTS);
const LABEL_PADDING = 5;

/** Files from early 2020 have a CSS font, such as `20px Virgil`. */
function fontOf({ font, fontFamily, fontSize }: Loose): { font: FontName; size: number } {
  const css = stringOf(font);
  const named = /Cascadia/.test(css) ? 'mono' : /Helvetica/.test(css) ? 'sans' : 'hand';
  return {
    font: FONT_BY_NUMBER.get(numberOf(fontFamily)) ?? named,
    size: positiveOf(fontSize, positiveOf(parseFloat(css), 20)),
  };
}

/** `text` has the lines as they were wrapped, and `originalText` what was typed. Lines that were not wrapped may take all of `room`. */
export function wordsOf(draft: Draft, element: Loose, room = 0) {
  const { font, size } = fontOf(element);
  const shown = draft.words(stringOf(element.text) || stringOf(element.originalText));
  const text = draft.words(stringOf(element.originalText) || stringOf(element.text));
  const usual = size * SIZE_SHARE[font];
  const natural = sizeOfWords(draft, shown, font, usual).width;
  const isWrapped = toPlainText(shown) !== toPlainText(text);
  const share = Math.max(LEEWAY * positiveOf(element.width, natural), isWrapped ? 0 : room) / natural || 1;
  const fontSize = Math.round(usual * clamp(share, LEAST_SHARE, 1) * 100) / 100 || size;
  const align =
    entryOf(SHARES, element.textAlign) === undefined ? 'left' : (element.textAlign as keyof typeof SHARES);
  return {
    props: { text, font, fontSize, align },
    /** The least that keeps each line whole. */
    width: ((natural * fontSize) / usual) * 1.001,
    isWrapped,
    shown,
  };
}

/** It keeps the middle of its height, and the side that it is aligned to. */
export function textBody(draft: Draft, element: Loose): Body {
  const box = boxOf(element);
  const words = wordsOf(draft, element);
  const { text, font, fontSize, align } = words.props;
  const wraps = words.isWrapped && (element.autoResize === false || !!element.containerId);
  const shown = wraps ? text : words.shown;
  const room = wraps ? Math.max(words.width, fontSize) : undefined;
  const size = sizeOfWords(draft, shown, font, fontSize, room);
  const [width, height] = [room ?? size.width, size.height];
  const offset = new Matrix().translate(
    (box.width - width) * SHARES[align],
    box.height > 0 ? (box.height - height) / 2 : 0,
  );
  const props = { ...words.props, text: shown, stroke: colorOf(element.strokeColor, INK), autoWidth: !wraps };
  return { type: 'text', matrix: box.matrix.append(offset), width, height, props };
}

export function labelColor(label: Loose, stroke: string): string | undefined {
  const color = colorOf(label.strokeColor, INK);
  return color === stroke ? undefined : color;
}

/** The props that put a text in a shape. */
export function labelProps(draft: Draft, label: Loose, shape: Body): Props {
  const { verticalAlign } = label;
  const isCentred = verticalAlign !== 'top' && verticalAlign !== 'bottom';
  const isBox = shape.type === 'rectangle' || shape.type === 'rounded-box';
  const innerShare = isBox ? 1 : shape.type === 'ellipse' ? Math.SQRT1_2 : 0.5;
  const usual = shape.width * innerShare - 2 * LABEL_PADDING;
  const words = wordsOf(draft, label, usual);
  const { text, font, fontSize, align } = words.props;
  // Our letters are narrower or wider, so centred lines are given just the room that breaks them as before.
  const room =
    words.isWrapped && isCentred && align === 'center' ? words.width : Math.max(usual, words.width);
  const padding = clamp((shape.width - room) / 2, 0, shape.width / 4);
  const within = { width: shape.width - 2 * padding, height: Math.max(shape.height, numberOf(label.height)) };
  return {
    ...words.props,
    fontSize: fontSizeWithin(draft, text, font, fontSize, within),
    padding,
    verticalAlign: isCentred ? undefined : verticalAlign,
    textColor: labelColor(label, shape.props.stroke as string),
  };
}
