import type { ElementRecord } from '@warpboard/document';
import { ordersBeside, type Editor } from '@warpboard/editor';
import { Extent, rectsMeet } from '@warpboard/editor-utils';
import type { ViewModel } from '@warpboard/renderer';

/**
 * The elements moved up or down among their siblings, keeping their own order: all the way, or past
 * the next one that they overlap, since passing any other would change nothing to be seen.
 */
export function restack(
  { scene }: Editor,
  views: readonly ViewModel[],
  side: 'above' | 'below',
  reach: 'step' | 'all',
): ElementRecord[] {
  // A photo must not come to lie over its own stickers.
  const chosen = new Set(side === 'above' ? scene.withFollowers(views) : views);
  return [...new Set([...chosen].map((view) => view.parent))].flatMap((parent) => {
    const siblings = parent?.children ?? scene.roots;
    const onTheWay = side === 'above' ? siblings : siblings.toReversed();
    const start = onTheWay.findIndex((view) => chosen.has(view));
    const area = onTheWay
      .reduce((extent, view) => (chosen.has(view) ? view.addTo(extent) : extent), new Extent())
      .toRect();
    const others = onTheWay.slice(start).filter((view) => !chosen.has(view));
    const passed = reach === 'all' ? others.at(-1) : others.find((view) => rectsMeet(view.bounds, area));
    if (!passed) return [];
    const moving = onTheWay.slice(start, onTheWay.indexOf(passed)).filter((view) => chosen.has(view));
    if (side === 'below') moving.reverse();
    return ordersBeside(siblings, passed, side, moving.length).map((order, i) => ({
      ...moving[i]!.record,
      order,
    }));
  });
}
