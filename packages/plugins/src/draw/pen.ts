import type { Editor, Gesture, NewElement, PointerInput } from '@warpboard/editor';
import { distance, type Point } from '@warpboard/editor-utils';
import { showDraft, styledRecord } from './drafting';
import { elementThrough } from './line';

/** Samples are averaged over this much of the stroke on screen, which takes out the pixel grid's stairs. */
const SMOOTHING_PIXELS = 7;

interface Sample extends Point {
  readonly pressure: number;
  /** How far along the stroke it lies. */
  readonly along: number;
}

/** A weighted mean of the samples within `reach`, narrowing to nothing at the stroke's ends so that they stay put. */
function smoothed(samples: readonly Sample[], index: number, reach: number): Sample {
  const centre = samples[index]!;
  const width = Math.min(reach, centre.along, samples.at(-1)!.along - centre.along);
  const sum = { x: 0, y: 0, pressure: centre.pressure, weight: 1 };
  for (const direction of [-1, 1]) {
    for (let i = index + direction; samples[i]; i += direction) {
      const { x, y, pressure, along } = samples[i]!;
      const weight = 1 - Math.abs(along - centre.along) / width;
      if (!(weight > 0)) break;
      sum.x += (x - centre.x) * weight;
      sum.y += (y - centre.y) * weight;
      sum.pressure += pressure * weight;
      sum.weight += weight;
    }
  }
  const pressure = Math.round((100 * sum.pressure) / sum.weight) / 100;
  return {
    x: centre.x + sum.x / sum.weight,
    y: centre.y + sum.y / sum.weight,
    pressure,
    along: centre.along,
  };
}

export function drawWithPen(editor: Editor, press: PointerInput): Gesture {
  const { viewport } = editor;
  const reach = SMOOTHING_PIXELS / viewport.zoom;
  const samples: Sample[] = [{ ...press.world, pressure: press.pressure, along: 0 }];
  const stroke = (): NewElement => {
    const points = samples.map((_, i) => smoothed(samples, i, reach));
    const element = elementThrough('pen', points);
    if (press.device !== 'pen') return element;
    return { ...element, props: { ...element.props, pressures: points.map(({ pressure }) => pressure) } };
  };

  showDraft(editor, stroke);
  return {
    move(input) {
      for (const { point, pressure } of input.samples ?? [input]) {
        const world = viewport.getLocalPoint(point);
        const last = samples.at(-1)!;
        const step = distance(world, last);
        if (step > 0) samples.push({ ...world, pressure, along: last.along + step });
      }
      showDraft(editor, stroke);
    },
    end: () => editor.commit({ put: [styledRecord(editor, stroke())] }),
  };
}
