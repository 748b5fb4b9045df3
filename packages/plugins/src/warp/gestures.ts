import { clickOrDrag, type Editor, type Gesture, type PointerInput } from '@warpboard/editor';
import {
  add,
  furthestUsable,
  pullLattice,
  rectAround,
  rectContains,
  subtract,
  type Point,
} from '@warpboard/editor-utils';
import { controlPointsOf, WARP_LIMITS, withControlPoints, type Warp } from '@warpboard/elements';
import { nearestHandle } from '../picture/picture-mode';
import { shapeOf } from '../picture/selected-picture';
import { marqueeMark } from '../select/marquee';
import { translate } from '../select/translate';
import { reshape } from '../shared/reshape';
import { warpHandles } from './handles';

/** The indices of the control points that move together. */
export type Chosen = Set<number>;

/** The warp with some of its points shifted, as far as its mode allows. */
export function shiftPoints(warp: Warp, isShifted: (index: number) => boolean, shift: Point): Warp {
  const shifted = withControlPoints(
    warp,
    controlPointsOf(warp).map((point, i) => (isShifted(i) ? add(point, shift) : point)),
  );
  if (warp.mode !== 'perspective' || shifted.mode !== 'perspective') return shifted;
  return { ...shifted, corners: furthestUsable(warp.corners, shifted.corners) };
}

export function withoutPins(warp: Warp, removed: ReadonlySet<number>): Warp {
  return warp.mode === 'puppet' ? { ...warp, pins: warp.pins.filter((_, i) => !removed.has(i)) } : warp;
}

function choose(chosen: Chosen, indices: Iterable<number>): void {
  chosen.clear();
  for (const index of indices) chosen.add(index);
}

/** Decides what a press with the warp tool begins. */
export function press(editor: Editor, input: PointerInput, chosen: Chosen): Gesture {
  const view = editor.selection.only!;
  const shape = shapeOf(editor, view);
  const { warp } = shape;
  const recordWith = (next: Warp) => editor.types.withProps(view.record, { warp: next });
  const inWarp = ({ world }: PointerInput): Point | undefined => shape.toWarp(view.world.applyInverse(world));
  const drag = (warpAfter: (shift: Point) => Warp): Gesture =>
    reshape(editor, (now) => {
      const [from, to] = [inWarp(input), inWarp(now)];
      return from && to && recordWith(warpAfter(subtract(to, from)));
    });

  const index = nearestHandle(warpHandles(editor), input);
  if (index >= 0) {
    const wasChosen = chosen.has(index);
    if (!wasChosen) choose(chosen, input.shift ? [...chosen, index] : [index]);
    return clickOrDrag(input, {
      drag: () => drag((shift) => shiftPoints(warp, (i) => chosen.has(i), shift)),
      click() {
        if (input.alt && warp.mode === 'puppet')
          editor.commit({ put: [recordWith(withoutPins(warp, new Set([index])))] });
        else if (!input.shift) choose(chosen, [index]);
        else if (wasChosen) chosen.delete(index);
      },
    });
  }

  const place = input.shift ? undefined : shape.locate(view.world.applyInverse(input.world));
  if (!place) return chooseByMarquee(editor, input, chosen);
  chosen.clear();
  if (warp.mode === 'mesh') {
    return clickOrDrag(input, {
      drag: () => drag((shift) => withControlPoints(warp, pullLattice(warp, place.x, place.y, shift))),
    });
  }
  if (warp.mode !== 'puppet') return clickOrDrag(input, { drag: () => translate(editor, input) });
  if (warp.pins.length === WARP_LIMITS.pins) {
    editor.notices.emit({ kind: 'error', text: `A picture can have at most ${WARP_LIMITS.pins} pins.` });
    return { move: () => undefined };
  }
  const pinned = {
    ...warp,
    pins: [...warp.pins, { u: place.x, v: place.y, ...shape.surface(place.x, place.y) }],
  };
  chosen.add(warp.pins.length);
  return clickOrDrag(input, {
    click: () => editor.commit({ put: [recordWith(pinned)] }),
    drag: () => drag((shift) => shiftPoints(pinned, (i) => chosen.has(i), shift)),
  });
}

/** A click beside the picture lets go of the chosen points or, with none, of the picture. */
function chooseByMarquee(editor: Editor, input: PointerInput, chosen: Chosen): Gesture {
  const before = [...chosen];
  let rect = rectAround([input.world]);
  return clickOrDrag(input, {
    click() {
      if (input.shift) return;
      if (chosen.size === 0) editor.setTool('select');
      chosen.clear();
    },
    drag: () => ({
      move({ world }) {
        rect = rectAround([input.world, world]);
        const isInside = (handle: Point): boolean =>
          rectContains(rect, rectAround([editor.viewport.getLocalPoint(handle)]));
        const inside = warpHandles(editor).flatMap((handle, i) => (isInside(handle) ? [i] : []));
        choose(chosen, input.shift ? [...before, ...inside] : inside);
      },
      cancel: () => choose(chosen, before),
      marks: () => [...(editor.input.tool?.marks?.(undefined) ?? []), marqueeMark(editor, rect)],
    }),
  });
}
