import type { Axis, Editor, Mark, PointerInput } from '@warpboard/editor';
import {
  add,
  multiply,
  norm,
  rectAround,
  roundTo,
  transformRect,
  type Point,
  type Rect,
} from '@warpboard/editor-utils';
import { gridStep, type ViewModel } from '@warpboard/renderer';
import { AXES, endOf, linesOf, middleOf, startOf } from './axes';
import { equalGaps, evenStarts } from './gaps';
import { alignmentGuide, gapGuide } from './guides';
import { Targets } from './targets';

const SNAP_PIXELS = 6;
/** Things this close on screen are in line; the difference is rounding. */
const EXACT_PIXELS = 1e-3;
/** A point held to a line does not snap on an axis that the line hardly runs along, or it would leap. */
const MIN_SLOPE = 0.25;

type Pointer = Pick<PointerInput, 'world' | 'mod'>;

/** The world box by which the selection snaps. There must be one. */
export function selectionBounds({ selection: { only, frame } }: Editor): Rect {
  return only?.bounds ?? transformRect(frame!.box, frame!.matrix);
}

/**
 * Snapping for one gesture: call `snapPoint` or `snapBox` on each move, and add `guides` to its marks.
 * On each axis, elements come before the grid. Ctrl turns snapping off or, where it is off, on.
 */
export class Snapper {
  private readonly targets: Targets;
  private latest:
    { subject: Rect; boxes: readonly Rect[]; axes: readonly Axis[]; isBox: boolean } | undefined;

  /** `changing` are the elements that the gesture changes, which therefore do not attract. */
  constructor(
    private readonly editor: Editor,
    changing: readonly ViewModel[] = [],
  ) {
    this.targets = new Targets(editor, changing);
  }

  /** Where a world point goes. Given a direction, it moves only `along` that. */
  snapPoint(pointer: Pointer, along?: Point): Point {
    const { world } = pointer;
    const { boxes, step } = this.attractions(pointer);
    const axes = AXES.filter((axis) => !along || Math.abs(along[axis]) > MIN_SLOPE * norm(along.x, along.y));
    const pull = (axis: Axis): number | undefined => this.nearestPull([world[axis]], boxes, axis);
    let point = world;
    if (!along) {
      const settle = (axis: Axis): number => world[axis] + (pull(axis) ?? gridPull(world[axis], step));
      point = { x: settle('x'), y: settle('y') };
    } else if (axes.length > 0) {
      const travels = axes.map((axis) => (pull(axis) ?? Infinity) / along[axis]).filter(Number.isFinite);
      if (travels.length === 0)
        travels.push(...axes.map((axis) => gridPull(world[axis], step) / along[axis]));
      point = add(world, multiply(along, travels.reduce(lesser)));
    }
    this.latest = { subject: rectAround([point]), boxes, axes, isBox: false };
    return point;
  }

  /** Where the top-left of a moving box goes, on both axes or `only` one. */
  snapBox(box: Rect, pointer: Pointer, only?: Axis): Point {
    const { boxes, step } = this.attractions(pointer);
    const settle = (axis: Axis): number => {
      const start = box[axis];
      if (only && axis !== only) return start;
      const pulls = evenStarts(box, boxes, axis, this.tolerance)
        .map((even) => even - start)
        .concat(this.nearestPull(linesOf(box, axis), boxes, axis) ?? [])
        .filter((pull) => Math.abs(pull) <= this.tolerance);
      return start + (pulls.length > 0 ? pulls.reduce(lesser) : gridPull(start, step));
    };
    const corner = { x: settle('x'), y: settle('y') };
    this.latest = { subject: { ...box, ...corner }, boxes, axes: AXES, isBox: true };
    return corner;
  }

  /** What the latest snap lined up with. For a point that shapes a box, the guides run along `shaped`. */
  guides(shaped?: Rect): Mark[] {
    if (!this.latest) return [];
    const { viewport } = this.editor;
    const { subject, boxes, axes, isBox } = this.latest;
    const epsilon = EXACT_PIXELS / viewport.zoom;
    return axes.flatMap((axis) => {
      const guideAt = (position: number): Mark[] =>
        alignmentGuide(viewport, axis, position, shaped ?? subject, boxes, epsilon);
      if (!isBox) return guideAt(subject[axis]);
      const [start, end] = [guideAt(startOf(subject, axis)), guideAt(endOf(subject, axis))];
      // Between two edges that are in line, the middle goes without saying.
      const middle = start.length > 0 && end.length > 0 ? [] : guideAt(middleOf(subject, axis));
      const gaps = equalGaps(subject, boxes, axis, epsilon).flatMap((gap) => gapGuide(viewport, axis, gap));
      return [...start, ...middle, ...end, ...gaps];
    });
  }

  private get tolerance(): number {
    return SNAP_PIXELS / this.editor.viewport.zoom;
  }

  private attractions({ world, mod }: Pointer): { boxes: readonly Rect[]; step: number | undefined } {
    const { snap, grid } = this.editor.preferences.values;
    const toElements = mod ? !snap && !grid : snap;
    return {
      boxes: toElements ? this.targets.around(world) : [],
      step: grid && !mod ? gridStep(this.editor.viewport.zoom) : undefined,
    };
  }

  /** The shortest move within the tolerance that brings one of `positions` to an edge or a centre. */
  private nearestPull(positions: readonly number[], boxes: readonly Rect[], axis: Axis): number | undefined {
    let best = Infinity;
    for (const box of boxes)
      for (const line of linesOf(box, axis))
        for (const position of positions) best = lesser(best, line - position);
    return Math.abs(best) <= this.tolerance ? best : undefined;
  }
}

const lesser = (a: number, b: number): number => (Math.abs(b) < Math.abs(a) ? b : a);

const gridPull = (position: number, step: number | undefined): number =>
  step ? roundTo(position, step) - position : 0;
