import { toPlainText, type RichText } from '@warpboard/document';
import {
  Extent,
  type Matrix,
  norm,
  rectCentre,
  unmirrored,
  type Polyline,
  type Rect,
} from '@warpboard/editor-utils';
import { LINE_HEIGHT, type Paint, type TextPrimitive } from '@warpboard/renderer';
import { FONTS } from '../../import/excalidraw/tables';

/** Some of an Excalidraw element's fields. */
export type Fields = Record<string, unknown>;

/** It stands in for the serif that Excalidraw lacks. */
const HELVETICA = 2;
const FILLS = { hatch: 'hachure', 'cross-hatch': 'cross-hatch' };
const FULL_TURN = 2 * Math.PI;

export const rounded = (value: number): number => Math.round(value * 1e4) / 1e4;

export const isSkewed = ({ a, b, c, d }: Matrix): boolean =>
  Math.abs(a * c + b * d) > 1e-4 * norm(a, b) * norm(c, d);

/** The box before its turn about its centre. Skew and mirroring are left out. */
export function boxFields(box: Rect, matrix: Matrix) {
  const { a, b, c, d } = unmirrored(box, matrix);
  const centre = matrix.apply(rectCentre(box));
  const [width, height] = [box.width * norm(a, b), box.height * norm(c, d)];
  return {
    x: rounded(centre.x - width / 2),
    y: rounded(centre.y - height / 2),
    width: rounded(width),
    height: rounded(height),
    angle: (Math.atan2(b, a) + FULL_TURN) % FULL_TURN,
  };
}

/** World points. Excalidraw counts them from the first. */
export function pointFields(points: Polyline): Fields {
  const [x = 0, y = 0] = points;
  const { width, height } = new Extent().addFlat(points).toRect();
  const pairs: number[][] = [];
  for (let i = 0; i < points.length; i += 2)
    pairs.push([rounded(points[i]! - x), rounded(points[i + 1]! - y)]);
  return {
    x: rounded(x),
    y: rounded(y),
    width: rounded(width),
    height: rounded(height),
    points: pairs,
    lastCommittedPoint: null,
  };
}

export const paintFields = (
  { fill, stroke, strokeWidth, dash, hatch, handDrawn }: Paint,
  scale: number,
): Fields => ({
  strokeColor: (strokeWidth > 0 && stroke) || 'transparent',
  backgroundColor: fill ?? 'transparent',
  fillStyle: hatch ? FILLS[hatch] : 'solid',
  strokeWidth: rounded(strokeWidth * scale) || 1,
  strokeStyle: dash ?? 'solid',
  roughness: handDrawn ? 1 : 0,
});

export interface Words {
  readonly text?: RichText;
  readonly font?: string;
  readonly align?: string;
  readonly verticalAlign?: string;
  readonly autoWidth?: boolean;
}

export function textFields(text: TextPrimitive, matrix: Matrix, words: Words): Fields {
  const lines = text.lines
    .map((line) => (line.runs?.at(-1)?.text === '•' ? `• ${line.text}` : line.text))
    .join('\n');
  return {
    type: 'text',
    ...boxFields(text, matrix),
    strokeColor: text.color,
    text: lines,
    originalText: words.text ? toPlainText(words.text) : lines,
    fontSize: rounded(text.fontSize * matrix.meanScale),
    fontFamily: FONTS.find(([, ours]) => ours === words.font)?.[0] ?? HELVETICA,
    lineHeight: LINE_HEIGHT,
    textAlign: words.align ?? 'left',
    verticalAlign: 'top',
    containerId: null,
    autoResize: words.autoWidth ?? false,
  };
}

/** What every element has, unless it says otherwise. */
export const COMMON: Fields = {
  angle: 0,
  ...paintFields({ strokeWidth: 0 }, 1),
  roundness: null,
  version: 1,
  versionNonce: 0,
  updated: 1,
  isDeleted: false,
};
