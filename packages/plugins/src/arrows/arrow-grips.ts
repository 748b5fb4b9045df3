import type { ElementRecord } from '@warpboard/document';
import { clickOrDrag, type Editor, type Gesture, type PointerInput } from '@warpboard/editor';
import { clamp, distance, distanceToSegment, type Point } from '@warpboard/editor-utils';
import { bendThrough, END_NAMES, routeOf, type ArrowProps, type EndName } from '@warpboard/elements';
import type { ViewModel } from '@warpboard/renderer';
import type { Grip } from '../select/grips';
import { atSteppedAngle } from '../shared/angle-steps';
import { reshape } from '../shared/reshape';
import { bindingAt, type Binding } from './binding';
import { bindingMarks } from './marks';
import { waypointGrips } from './waypoint-grips';

/** A curve that is bent less than this on screen goes straight. */
const STRAIGHTEN_PIXELS = 6;
/** A shorter arrow has no room for a handle in its middle. */
const MIN_BENDABLE_PIXELS = 40;

/** The handles that move an arrow's ends, and bend or slide its middle. */
export function arrowGrips(editor: Editor, view: ViewModel): Grip[] {
  const { record, world } = view;
  if (!editor.types.of(record)?.isRouted) return [];
  const { types, viewport } = editor;
  const element = types.elementOf<ArrowProps>(record);
  const { points, middle, terminals, elbow } = routeOf(element, types.contextOf(record));
  const tips = { start: points[0]!, end: points.at(-1)! };
  const onScreen = (local: Point): Point => viewport.getGlobalPoint(world.apply(local));
  const withProps = (props: Partial<ArrowProps>): ElementRecord => types.withProps(record, props);

  const dragEnd = (name: EndName): Gesture => {
    const other = name === 'start' ? 'end' : 'start';
    const otherEnd = world.apply(terminals[other].aim);
    let binding: Binding | undefined;
    const recordAt = (input: PointerInput): ElementRecord => {
      binding = bindingAt(editor, input, otherEnd);
      const tip = input.shift ? atSteppedAngle(otherEnd, input.world) : input.world;
      return withProps({ [name]: binding?.end ?? world.applyInverse(tip) });
    };
    return { ...reshape(editor, recordAt), scrollsAtEdge: true, marks: () => bindingMarks(editor, binding) };
  };

  const dragMiddle = (): Gesture => {
    const recordAt = (input: PointerInput): ElementRecord => {
      const local = world.applyInverse(input.world);
      if (elbow?.rail) {
        const { axis, from, to } = elbow.rail;
        return withProps({ middle: clamp((local[axis] - from) / (to - from), 0, 1) });
      }
      const [start, end] = [terminals.start.aim, terminals.end.aim];
      const isStraight =
        distanceToSegment(local, start.x, start.y, end.x, end.y) * viewport.zoom < STRAIGHTEN_PIXELS;
      return withProps(
        isStraight
          ? { route: 'straight', bend: undefined }
          : { route: 'curved', bend: bendThrough(start, local, end), flowing: undefined },
      );
    };
    return { ...reshape(editor, recordAt), marks: () => [] };
  };

  const grip = (name: string, local: Point, style: Grip['style'], drag: () => Gesture): Grip => ({
    name,
    style,
    ...onScreen(local),
    press: (press) => clickOrDrag(press, { drag }),
  });
  const grips = END_NAMES.map((name) => grip(name, tips[name], 'knob', () => dragEnd(name)));
  if (element.props.via?.length) return [...grips, ...waypointGrips(editor, view, element.props)];
  const bendsAt = elbow ? elbow.rail?.grip : middle;
  const hasRoom = bendsAt && distance(onScreen(bendsAt), grips[0]!) >= MIN_BENDABLE_PIXELS / 2;
  return hasRoom ? [...grips, grip('middle', bendsAt, 'port', dragMiddle)] : grips;
}
