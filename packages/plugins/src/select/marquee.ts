import type { Editor, Gesture, Mark, PointerInput } from '@warpboard/editor';
import { rectAround, subtractRect, toFlat, transformedCorners, type Rect } from '@warpboard/editor-utils';
import { viewIsInside, type ViewModel } from '@warpboard/renderer';
import { selectionOutlines } from './marks';
import { unitOf } from './selectable';

export function marqueeMark({ viewport }: Editor, rect: Rect): Mark {
  return { style: 'marquee', points: toFlat(transformedCorners(rect, viewport.matrix)), closed: true };
}

/**
 * Selects what a dragged rectangle touches or, with Ctrl, what it contains, as it must a frame. Each move looks only at
 * the strips that the rectangle gained or lost, so its cost does not grow with the selection.
 */
export function marquee(editor: Editor, press: PointerInput): Gesture {
  const { scene, selection } = editor;
  const rootOf = (view: ViewModel): ViewModel => unitOf(editor, view);
  const isFrame = ({ record }: ViewModel): boolean => editor.types.of(record)?.isFrame === true;
  const kept = new Set(selection.views.map(rootOf));
  const keptViews = new Set(selection.views);
  /** The touched members of each group. */
  const touchedIn = new Map<ViewModel, Set<ViewModel>>();
  let rect = rectAround([press.world]);
  let mustContain: boolean | undefined;

  const isTaken = (root: ViewModel): boolean => {
    if (keptViews.has(root)) return true;
    if (kept.has(root)) return false;
    if (mustContain || isFrame(root)) return viewIsInside(root, rect);
    return root.hasInk && editor.touches(root, rect) ? true : !!touchedIn.get(root)?.size;
  };

  const isTakenWithFrame = ({ parent }: ViewModel): boolean =>
    !!parent && (isTaken(rootOf(parent)) || isTakenWithFrame(parent));

  const review = (strip: Rect): void => {
    const roots = new Set<ViewModel>();
    for (const view of scene.search(strip)) {
      const root = rootOf(view);
      if (kept.has(root) || view.locked) continue;
      roots.add(root);
      if (root === view) continue;
      const touched = touchedIn.get(root) ?? new Set();
      touchedIn.set(root, touched);
      if (editor.touches(view, rect)) touched.add(view);
      else touched.delete(view);
    }
    const added: ViewModel[] = [];
    const removed: ViewModel[] = [];
    for (const root of roots) {
      const isIn = isTaken(root) && !isTakenWithFrame(root);
      (isIn ? added : removed).push(root);
      // A frame stands for all that is on it.
      if (isIn !== selection.has(root) && isFrame(root))
        root.walk(
          (view) => view.locked || roots.add(view === root || keptViews.has(view) ? view : rootOf(view)),
        );
    }
    selection.change(added, removed);
  };

  return {
    // The tool's own would follow the selection's box, which is dear to work out in every frame.
    cursor: 'default',
    scrollsAtEdge: true,
    move({ world, mod }) {
      const last = rect;
      rect = rectAround([press.world, world]);
      const strips =
        mod === mustContain ? [...subtractRect(rect, last), ...subtractRect(last, rect)] : [last, rect];
      mustContain = mod;
      strips.forEach(review);
    },
    marks: () => [...selectionOutlines(editor), marqueeMark(editor, rect)],
  };
}
