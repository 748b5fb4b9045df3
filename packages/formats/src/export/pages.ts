import type { Id } from '@warpboard/document';
import { inReadingOrder, type Editor } from '@warpboard/editor';
import type { ViewModel } from '@warpboard/renderer';
import { holderOf, pageAround, pageInside, type Page } from './page';
import { rootsOf } from './scope';

/** The one picture of these elements. Nothing if none of them shows. */
export function pageOf(editor: Editor, ids: readonly Id[] | undefined): Page | undefined {
  const roots = rootsOf(editor, ids);
  const only = ids?.length === 1 ? editor.scene.get(ids[0]!) : undefined;
  return only && holderOf(only) && !only.hidden ? pageInside(only, roots) : pageAround(roots);
}

/** A page for each frame. If anything is outside the frames, a last page shows the whole, so that nothing is lost. */
export function pagesOf(editor: Editor, ids: readonly Id[] | undefined): Page[] {
  const roots = rootsOf(editor, ids);
  const frames: ViewModel[] = [];
  const loose: ViewModel[] = [];
  const sort = (view: ViewModel): void => {
    if (view.hidden) return;
    if (view.hasInk) (holderOf(view) ? frames : loose).push(view);
    else view.children.forEach(sort);
  };
  roots.forEach(sort);
  const pages = inReadingOrder(frames).map((frame) => pageOf(editor, [frame.id])!);
  const shown = new Set(pages.flatMap(({ items }) => items.map(({ record }) => record)));
  const whole = loose.some(({ record }) => !shown.has(record)) && pageAround(roots);
  return whole ? [...pages, whole] : pages;
}
