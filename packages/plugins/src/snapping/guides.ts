import type { Axis, Mark } from '@warpboard/editor';
import { clamp, toFlat, type Point, type Rect } from '@warpboard/editor-utils';
import type { Viewport } from '@warpboard/renderer';
import { across, endOf, linesOf, middleOf, pointOn, startOf } from './axes';
import type { Gap } from './gaps';

const CROSS_PIXELS = 3;
const TICK_PIXELS = 4;
const OFF_SCREEN_PIXELS = 16;

const line = (...points: Point[]): Mark => ({ style: 'guide', points: toFlat(points), closed: false });

/** In the middle of a pixel, where a thin line is sharp, and never so far off that SVG loses precision. */
function onScreen(viewport: Viewport, world: Point): Point {
  const { x, y } = viewport.getGlobalPoint(world);
  const settle = (value: number, size: number): number =>
    Math.floor(clamp(value, -OFF_SCREEN_PIXELS, size + OFF_SCREEN_PIXELS) + 1e-3) + 0.5;
  return { x: settle(x, viewport.width), y: settle(y, viewport.height) };
}

/** A line through the boxes that meet `position`, with a cross at each corner or centre on it. */
export function alignmentGuide(
  viewport: Viewport,
  axis: Axis,
  position: number,
  subject: Rect,
  targets: readonly Rect[],
  epsilon: number,
): Mark[] {
  const other = across(axis);
  const stopsOn = (box: Rect): number[] => {
    const index = linesOf(box, axis).findIndex((value) => Math.abs(value - position) <= epsilon);
    if (index < 0) return [];
    return index === 1 ? [middleOf(box, other)] : [startOf(box, other), endOf(box, other)];
  };
  const [own, met] = [stopsOn(subject), targets.flatMap(stopsOn)];
  if (own.length === 0 || met.length === 0) return [];
  const stops = [...new Set([...own, ...met])]
    .sort((a, b) => a - b)
    .map((stop) => onScreen(viewport, pointOn(axis, position, stop)));
  const crosses = stops.flatMap(({ x, y }) =>
    [CROSS_PIXELS, -CROSS_PIXELS].map((rise) =>
      line({ x: x - CROSS_PIXELS, y: y - rise }, { x: x + CROSS_PIXELS, y: y + rise }),
    ),
  );
  return [line(stops[0]!, stops.at(-1)!), ...crosses];
}

/** A measuring line across a gap, with a tick at each end and two in the middle, like an equals sign. */
export function gapGuide(viewport: Viewport, axis: Axis, { first, second }: Gap): Mark[] {
  const other = across(axis);
  const level =
    (Math.max(startOf(first, other), startOf(second, other)) +
      Math.min(endOf(first, other), endOf(second, other))) /
    2;
  const from = onScreen(viewport, pointOn(axis, endOf(first, axis), level));
  const to = onScreen(viewport, pointOn(axis, startOf(second, axis), level));
  const tick = (along: number, reach: number): Mark =>
    line(pointOn(axis, along, from[other] - reach), pointOn(axis, along, from[other] + reach));
  const middle = Math.floor((from[axis] + to[axis]) / 2) + 0.5;
  const hasRoom = to[axis] - from[axis] > 4 * TICK_PIXELS;
  return [
    line(from, to),
    tick(from[axis], 1.5 * TICK_PIXELS),
    tick(to[axis], 1.5 * TICK_PIXELS),
    ...(hasRoom ? [tick(middle - 2, TICK_PIXELS), tick(middle + 1, TICK_PIXELS)] : []),
  ];
}
