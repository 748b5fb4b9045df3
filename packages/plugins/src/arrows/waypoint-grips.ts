import type { ElementRecord } from '@warpboard/document';
import { clickOrDrag, type Editor } from '@warpboard/editor';
import type { Point } from '@warpboard/editor-utils';
import { sharedAxis, type ArrowProps } from '@warpboard/elements';
import type { ViewModel } from '@warpboard/renderer';
import type { Grip } from '../select/grips';
import { reshape } from '../shared/reshape';
/** More would bury the arrow under its handles. */
const MAX_WAYPOINTS = 100;

/** Drag a waypoint to move it. A double-click removes one, but an elbow needs all its corners. */
export function waypointGrips(
  editor: Editor,
  { record, world }: ViewModel,
  { via = [], route }: ArrowProps,
): Grip[] {
  if (via.length > MAX_WAYPOINTS) return [];
  const through = (points: readonly Point[]): ElementRecord =>
    editor.types.withProps(record, { via: points.length > 0 ? points : undefined });

  const moved = (index: number, to: Point): Point[] =>
    via.map((point, i) => {
      if (i === index) return to;
      const axis = route === 'elbow' && Math.abs(i - index) === 1 && sharedAxis(point, via[index]!);
      return axis ? { ...point, [axis]: to[axis] } : point;
    });

  return via.map((point, index) => ({
    name: `waypoint-${index}`,
    style: 'knob',
    ...editor.viewport.getGlobalPoint(world.apply(point)),
    press: (press) =>
      clickOrDrag(press, {
        drag: () => ({
          ...reshape(editor, (input) => through(moved(index, world.applyInverse(input.world)))),
          scrollsAtEdge: true,
          marks: () => [],
        }),
      }),
    ...(route !== 'elbow' && {
      doubleClick: () => editor.commit({ put: [through(via.toSpliced(index, 1))] }),
    }),
  }));
}
