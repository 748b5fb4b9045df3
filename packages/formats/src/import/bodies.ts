import type { Props, RichText } from '@warpboard/document';
import { clamp, fractionsIn, Matrix, rectAround, type Point, type Size } from '@warpboard/editor-utils';
import { FONT_FAMILIES, layoutText, type FontName } from '@warpboard/renderer';
import type { Draft, Body, Piece } from './draft';
import { stringOf } from './loose';

export type Box = Pick<Body, 'matrix' | 'width' | 'height'>;

export const NO_PICTURE = 'A picture that is not in the file shows as a box.';
export const LOOSE_END = 'An arrow’s end was on a missing element, and is now free.';
export const EMBEDDED = 'An embedded page or video shows as a box with its link.';
export const NO_ELEMENT = 'Something that is not an element was left out.';

const MIN_FONT_SIZE = 4;
const SHRINK = 0.92;
const PLACEHOLDER = { least: 24, fontSize: 16, padding: 8 };

/** The box that just holds some points of the space that `matrix` starts from, and those points within it. */
export function boxRound(points: readonly Point[], matrix: Matrix): Box & { points: number[] } {
  const { x, y, width, height } = rectAround(points);
  return {
    matrix: matrix.clone().append(new Matrix().translate(x, y)),
    width,
    height,
    points: points.flatMap((point) => [point.x - x, point.y - y]),
  };
}

/** A line, polygon or stroke. */
export function bodyThrough(type: string, through: readonly Point[], matrix: Matrix, props: Props): Body {
  const { points, ...box } = boxRound(through, matrix);
  return { type, ...box, props: { ...props, points } };
}

/** Where a point of the flat space is on a piece, in fractions of its box. */
export const anchorOn = ({ matrix, width, height }: Box, point: Point): Point =>
  fractionsIn({ x: 0, y: 0, width, height }, matrix.applyInverse(point));

export const canBeTarget = (piece: Piece | undefined): piece is Piece =>
  !!piece && piece.type !== 'arrow' && piece.width > 0 && piece.height > 0 && piece.matrix.isInvertible;

export const mirroredIn = ({ matrix, width, height }: Box, x: boolean, y: boolean): Matrix =>
  matrix.clone().append(new Matrix(x ? -1 : 1, 0, 0, y ? -1 : 1, x ? width : 0, y ? height : 0));

export const sizeOfWords = (
  { types }: Draft,
  text: RichText | string,
  font: FontName,
  fontSize: number,
  width?: number,
): Size => layoutText(text, { fontFamily: FONT_FAMILIES[font], fontSize }, types.context.measureText, width);

/** The largest size up to `most` at which wrapped words fit in a room. */
export function fontSizeWithin(
  draft: Draft,
  text: RichText,
  font: FontName,
  most: number,
  room: Size,
): number {
  let size = most;
  while (size > MIN_FONT_SIZE) {
    const { height } = sizeOfWords(draft, text, font, size, Math.max(room.width, size));
    if (height <= room.height) break;
    size *= clamp(Math.sqrt(Math.max(0, room.height) / height), 0.5, SHRINK);
  }
  return Math.round(size * 10) / 10 || most;
}

/** A dashed box that says what was there, and a line in the report. */
export function placeholder(draft: Draft, { matrix, ...size }: Box, words: string, remark: string): Body {
  draft.remarks.add(remark);
  const { least, padding } = PLACEHOLDER;
  const [width, height] = [Math.max(size.width, least), Math.max(size.height, least)];
  const text = draft.words(words);
  const fontSize = fontSizeWithin(draft, text, 'sans', PLACEHOLDER.fontSize, {
    width: width - 2 * padding,
    height: height - padding,
  });
  const props = {
    text,
    fontSize,
    padding,
    stroke: '#868e96',
    textColor: '#495057',
    fill: '#f1f3f5',
    strokeWidth: 1,
    dash: 'dashed',
  };
  return { type: 'rectangle', matrix, width, height, props };
}

export function unknownBody(draft: Draft, box: Box, type: unknown, words = ''): Body {
  const name = stringOf(type, '?').slice(0, 40);
  return placeholder(
    draft,
    box,
    words || name,
    `An element of the unknown type “${name}” shows as a grey box.`,
  );
}
