import { idsToRemove, ordersBeside, type Editor } from '@warpboard/editor';
import { Flag, type ViewModel } from '@warpboard/renderer';
import { CutStroke } from './cut-stroke';
import type { Erasure } from './erasure';

/** Cuts what is swept out of freehand strokes. The first piece of each keeps its id, and so its arrows. */
export function eraseInk(editor: Editor): Erasure {
  const { scene, preview, types, viewport } = editor;
  const strokes = new Map<ViewModel, CutStroke>();
  const unshown = new Set<ViewModel>();

  return {
    wants: (view) => !!types.of(view.record)?.isFreehand && !strokes.get(view)?.isGone,
    rub(view, capsule) {
      const stroke = strokes.get(view) ?? new CutStroke(types, view, 1 / viewport.zoom);
      if (!stroke.cut(capsule)) return;
      strokes.set(view, stroke);
      unshown.add(view);
    },
    show() {
      for (const view of unshown) preview.standIns.set(view, strokes.get(view)!.drawing);
      scene.repaint(unshown);
      unshown.clear();
    },
    restore() {
      for (const view of strokes.keys()) preview.standIns.delete(view);
      scene.repaint(strokes.keys());
    },
    edit() {
      // A stroke that something else has changed meanwhile is left as that made it.
      const cut = [...strokes].filter(
        ([view, { record }]) => view.record === record && !(view.flags & Flag.removed),
      );
      const put = cut.flatMap(([view, stroke]) => {
        const [first, ...others] = stroke.records;
        if (!first) return [];
        const orders = ordersBeside(view.parent?.children ?? scene.roots, view, 'above', others.length);
        return [
          first,
          ...others.map((record, i) => ({ ...record, id: editor.createId(), order: orders[i]! })),
        ];
      });
      const gone = cut.filter(([, stroke]) => stroke.isGone).map(([view]) => view);
      return { put, remove: idsToRemove(types, gone) };
    },
  };
}
