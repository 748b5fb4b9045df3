import { clamp, type Matrix, type Point } from '@warpboard/editor-utils';
import { NO_FILL } from '@warpboard/elements';
import { bodyThrough } from '../bodies';
import { fromBase64, viewOf } from '../bytes';
import type { Body } from '../draft';
import { listOf, numberOf, objectOf, pointOf, stringOf, type Loose } from '../loose';
import { fillOf, scaleOf, shadesOf, sizeOf, strokeOf } from './style';

interface Sample extends Point {
  readonly pressure: number;
}

const HIGHLIGHT_WIDTH = 1.12;

/** `DataView` has this only in recent engines. */
function float16At(view: DataView, at: number): number {
  const bits = view.getUint16(at, true);
  const [exponent, fraction] = [(bits >> 10) & 31, (bits & 1023) / 1024];
  return (bits >> 15 ? -1 : 1) * (exponent ? (1 + fraction) * 2 ** (exponent - 15) : fraction * 2 ** -14);
}

const sampleOf = ([x, y, z]: readonly unknown[]): Sample => ({
  x: numberOf(x),
  y: numberOf(y),
  pressure: clamp(numberOf(z, 0.5), 0, 1),
});

/** `path` is a point in 32-bit floats and then steps in 16-bit ones. Packed `points` are all 16-bit, and not steps. */
function unpack(packed: string, axes: number, isSteps: boolean): Sample[] {
  const view = viewOf(fromBase64(packed));
  const samples: Sample[] = [];
  const values = Array.from({ length: axes }, () => 0);
  for (let at = 0; ;) {
    const size = isSteps && at === 0 ? 4 : 2;
    if (at + size * axes > view.byteLength) return samples;
    for (let axis = 0; axis < axes; axis++, at += size)
      values[axis] =
        (isSteps ? values[axis]! : 0) + (size === 4 ? view.getFloat32(at, true) : float16At(view, at));
    samples.push(sampleOf(values));
  }
}

function samplesOf({ path, points, dim }: Loose): Sample[] {
  if (typeof path === 'string') return unpack(path, dim === 2 ? 2 : 3, true);
  if (typeof points === 'string') return unpack(points, 3, false);
  return listOf(points)
    .map(objectOf)
    .map(({ x, y, z }) => sampleOf([x, y, z]));
}

export function strokeBody(props: Loose, matrix: Matrix, isHighlight: boolean): Body {
  const samples = listOf(props.segments).map(objectOf).flatMap(samplesOf);
  const [scaleX, scaleY] = [numberOf(props.scaleX, 1), numberOf(props.scaleY, 1)];
  const points =
    samples.length > 0 ? samples.map(({ x, y }) => ({ x: x * scaleX, y: y * scaleY })) : [{ x: 0, y: 0 }];
  if (isHighlight)
    return bodyThrough('highlighter', points, matrix, {
      stroke: shadesOf(props.color).highlight,
      strokeWidth: sizeOf(props, 'text') * HIGHLIGHT_WIDTH,
    });
  const { dash, ...ink } = strokeOf(props);
  const fill = fillOf(props);
  if (props.isClosed && fill.fill !== NO_FILL)
    return bodyThrough('polygon', points, matrix, { ...ink, dash, ...fill });
  if (dash !== 'solid') return bodyThrough('line', points, matrix, { ...ink, dash });
  const pressures = props.isPen ? samples.map(({ pressure }) => pressure) : [];
  return bodyThrough('pen', points, matrix, {
    ...ink,
    strokeWidth: ink.strokeWidth + scaleOf(props),
    pressures,
  });
}

/** Its points have been `handles`, a list and a table. Those with an index are in the order of that. */
export function lineBody(props: Loose, matrix: Matrix): Body {
  const given = props.points ?? props.handles;
  const handles = (Array.isArray(given) ? given : Object.values(objectOf(given))).map(objectOf);
  const points = handles.sort(byIndex).map(pointOf);
  const curved = (props.spline === 'cubic' && points.length > 2) || undefined;
  return bodyThrough('line', points.length > 0 ? points : [{ x: 0, y: 0 }], matrix, {
    ...strokeOf(props),
    curved,
  });
}

export const byIndex = (a: Loose, b: Loose): number =>
  Number(stringOf(a.index) > stringOf(b.index)) - Number(stringOf(a.index) < stringOf(b.index));
