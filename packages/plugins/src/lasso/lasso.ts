import type { Editor, Gesture, PointerInput } from '@warpboard/editor';
import { distance, toFlat } from '@warpboard/editor-utils';
import { Flag, type ViewModel } from '@warpboard/renderer';
import { selectionOutlines } from '../select/marks';
import { unitOf } from '../select/selectable';
import { Loop } from './loop';

const STEP_PIXELS = 2;

/** Selects what a drawn loop encloses or cuts through, and a frame only if it is enclosed. Shift adds. */
export function lasso(editor: Editor, press: PointerInput): Gesture {
  const { selection, viewport } = editor;
  const before = selection.state;
  if (!press.shift) editor.clearSelection();
  const loop = new Loop(editor.scene, press.world);
  /** How many reasons each element has to be selected: its caught members, and having been so already. */
  const claims = new Map(selection.views.map((view) => [view, 1]));
  const isCovered = ({ parent }: ViewModel): boolean =>
    !!parent && (!!claims.get(parent) || isCovered(parent));

  return {
    cursor: 'crosshair',
    scrollsAtEdge: true,
    move({ world }) {
      const pixel = 1 / viewport.zoom;
      if (distance(world, loop.points.at(-1)!) < STEP_PIXELS * pixel) return;
      const affected = new Set<ViewModel>();
      loop.extend(world, pixel, (view, isCaught) => {
        const unit = unitOf(editor, view);
        const count = (claims.get(unit) ?? 0) + (isCaught ? 1 : -1);
        claims.set(unit, count);
        if (count === (isCaught ? 1 : 0)) unit.walk((member) => claims.has(member) && affected.add(member));
      });
      const added: ViewModel[] = [];
      const removed: ViewModel[] = [];
      for (const view of affected)
        (claims.get(view) && !isCovered(view) && !(view.flags & Flag.removed) ? added : removed).push(view);
      selection.change(added, removed);
    },
    cancel: () => selection.restore(before),
    marks: () => [
      ...selectionOutlines(editor),
      {
        style: 'marquee',
        points: viewport.matrix.applyToFlat<number[]>(toFlat(loop.points), []),
        closed: true,
      },
    ],
  };
}
