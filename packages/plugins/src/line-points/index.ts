import type { ElementRecord } from '@warpboard/document';
import { clickOrDrag, type Editor, type Plugin, type PointerInput } from '@warpboard/editor';
import {
  distance,
  fromFlat,
  lerp,
  Matrix,
  rectAround,
  subtract,
  toFlat,
  type Point,
} from '@warpboard/editor-utils';
import { pointsOf, type PointProps } from '@warpboard/elements';
import type { ViewModel } from '@warpboard/renderer';
import type { Grip } from '../select/grips';
import { atSteppedAngle } from '../shared/angle-steps';
import { reshape } from '../shared/reshape';

/** A shorter segment on screen has no room for a handle in its middle. */
const MIN_SPLIT_PIXELS = 40;
const MAX_POINTS = 500;

/** The element through other points of its own space, in the box that just holds them. */
function through({ types }: Editor, { record, local }: ViewModel, points: readonly Point[]): ElementRecord {
  const box = rectAround(points);
  const localTransform = local.append(new Matrix().translate(box.x, box.y)).toArray();
  const boxed = { ...record, localTransform, width: box.width, height: box.height };
  return types.withProps(boxed, { points: toFlat(points.map((point) => subtract(point, box))) });
}

function pointGrips(editor: Editor, view: ViewModel): Grip[] {
  if (!editor.types.of(view.record)?.hasEditablePoints) return [];
  const points = fromFlat(pointsOf(editor.types.elementOf<PointProps>(view.record)));
  if (points.length > MAX_POINTS) return [];
  const { world } = view;
  const shown = points.map((point) => editor.viewport.getGlobalPoint(world.apply(point)));

  /** `replaces` is 1 to move the point at that index, and 0 to put a new one before it. */
  const dragging = (index: number, replaces: 0 | 1) => (press: PointerInput) => {
    const neighbour = world.apply(points[index - 1] ?? points[1] ?? points[0]!);
    const recordAt = (input: PointerInput): ElementRecord => {
      const to = input.shift ? atSteppedAngle(neighbour, input.world) : input.world;
      return through(editor, view, points.toSpliced(index, replaces, world.applyInverse(to)));
    };
    return clickOrDrag(press, {
      drag: () => ({ ...reshape(editor, recordAt), scrollsAtEdge: true, marks: () => [] }),
    });
  };
  const remove = (index: number) => () =>
    editor.commit({ put: [through(editor, view, points.toSpliced(index, 1))] });

  const corners = shown.map((at, i): Grip => ({
    name: `point-${i}`,
    style: 'knob',
    ...at,
    press: dragging(i, 1),
    ...(points.length > 2 && { doubleClick: remove(i) }),
  }));
  const middles = shown.flatMap((at, i): Grip[] =>
    i > 0 && distance(at, shown[i - 1]!) >= MIN_SPLIT_PIXELS
      ? [{ name: `before-point-${i}`, style: 'port', ...lerp(shown[i - 1]!, at, 0.5), press: dragging(i, 0) }]
      : [],
  );
  return [...corners, ...middles];
}

/** Drag a line's point to move it, or the dot between two to add one. A double-click removes one. */
export const linePointsPlugin: Plugin = (editor) =>
  void editor.gripSources.push((view) => pointGrips(editor, view));
