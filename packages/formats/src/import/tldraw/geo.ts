import type { Props } from '@warpboard/document';
import {
  fractionsIn,
  fromFlat,
  polar,
  rectAround,
  toFlat,
  type Point,
  type Size,
} from '@warpboard/editor-utils';
import { fontSizeWithin, type Box } from '../bodies';
import type { Draft, Body } from '../draft';
import { entryOf, stringOf, type Loose } from '../loose';
import { fillOf, labelColorOf, scaleOf, strokeOf, wordsOf } from './style';

const LABEL_PADDING = 16;
const SLANT = 0.38;
const HEART_STEPS = 48;
const SAME_TYPE = new Set<unknown>(['rectangle', 'ellipse', 'diamond', 'triangle', 'star', 'cloud']);

/** Stretched to fill the box. */
function filling(points: readonly Point[], { width, height }: Size): number[] {
  const box = rectAround(points);
  return toFlat(
    points.map((point) => fractionsIn(box, point)).map(({ x, y }) => ({ x: x * width, y: y * height })),
  );
}

const regular =
  (sides: number, turn = 0) =>
  (size: Size): number[] =>
    filling(
      Array.from({ length: sides }, (_, i) => polar((2 * Math.PI * (i + turn)) / sides - Math.PI / 2, 1)),
      size,
    );

const blockArrow =
  (isUpright: boolean, isBackwards: boolean) =>
  ({ width, height }: Size): number[] => {
    const [long, wide] = isUpright ? [height, width] : [width, height];
    const [neck, side] = [long - Math.min(long, wide) * SLANT, wide * 0.16];
    return fromFlat([
      0,
      side,
      neck,
      side,
      neck,
      0,
      long,
      wide / 2,
      neck,
      wide,
      neck,
      wide - side,
      0,
      wide - side,
    ]).flatMap(({ x, y }) => {
      const along = isBackwards ? long - x : x;
      return isUpright ? [y, along] : [along, y];
    });
  };

const slanted =
  (corners: (width: number, height: number, slant: number) => number[]) =>
  ({ width, height }: Size): number[] =>
    corners(width, height, Math.min(width, height) * SLANT);

const HEART = Array.from({ length: HEART_STEPS }, (_, i) => {
  const t = (2 * Math.PI * i) / HEART_STEPS;
  return {
    x: Math.sin(t) ** 3,
    y: 5 * Math.cos(2 * t) + 2 * Math.cos(3 * t) + Math.cos(4 * t) - 13 * Math.cos(t),
  };
});

const OUTLINES: Record<string, (size: Size) => number[]> = {
  pentagon: regular(5),
  hexagon: regular(6),
  octagon: regular(8, 0.5),
  rhombus: slanted((w, h, slant) => [slant, 0, w, 0, w - slant, h, 0, h]),
  'rhombus-2': slanted((w, h, slant) => [0, 0, w - slant, 0, w, h, slant, h]),
  trapezoid: slanted((w, h, slant) => [slant, 0, w - slant, 0, w, h, 0, h]),
  'arrow-right': blockArrow(false, false),
  'arrow-left': blockArrow(false, true),
  'arrow-down': blockArrow(true, false),
  'arrow-up': blockArrow(true, true),
  heart: (size) => filling(HEART, size),
};

/** The strokes inside a box that is crossed or ticked, each as flat points. */
export function marksOf({ geo }: Loose, { width, height }: Size): number[][] {
  if (geo === 'x-box')
    return [
      [0, 0, width, height],
      [width, 0, 0, height],
    ];
  if (geo !== 'check-box') return [];
  const side = Math.min(width, height) * 0.82;
  return [
    [0.25, 0.52, 0.45, 0.82, 0.82, 0.22].map(
      (share, i) => (i % 2 ? height : width) / 2 + (share - 0.5) * side,
    ),
  ];
}

export function geoBody(draft: Draft, props: Loose, box: Box): Body {
  const { geo, verticalAlign } = props;
  const words = wordsOf(draft, props, 'label');
  const padding = LABEL_PADDING * scaleOf(props);
  const room = { width: Math.max(box.width / 2, box.width - 2 * padding), height: box.height };
  const label = words.text.length > 0 && {
    ...words,
    fontSize: fontSizeWithin(draft, words.text, words.font, words.fontSize, room),
    padding,
    textColor: labelColorOf(props),
    verticalAlign: entryOf({ start: 'top', end: 'bottom' }, verticalAlign),
  };
  const shape = (type: string, own?: Props): Body => ({
    type,
    ...box,
    props: { ...strokeOf(props), ...fillOf(props), ...label, ...own },
  });
  const outline = entryOf(OUTLINES, geo);
  if (outline) return shape('polygon', { points: outline(box) });
  if (SAME_TYPE.has(geo)) return shape(geo as string);
  if (geo === 'oval') return shape('rounded-box', { radius: Math.max(box.width, box.height) });
  if (geo !== 'x-box' && geo !== 'check-box')
    draft.remarks.add(`The shape “${stringOf(geo).slice(0, 40)}” became a rectangle.`);
  return shape('rectangle');
}
