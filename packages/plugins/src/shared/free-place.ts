import type { Editor } from '@warpboard/editor';
import { padRect, rectContains, rectsMeet, type Rect } from '@warpboard/editor-utils';

/** Whether a world rectangle is clear of everything but connectors and what it lies wholly on. */
export function isFree({ scene, types, viewport }: Editor, rect: Rect): boolean {
  const inner = padRect(rect, -1 / viewport.zoom);
  return scene
    .search(inner)
    .every(
      ({ record, bounds }) =>
        types.isConnector(record) ||
        types.of(record)?.isFrame ||
        !rectsMeet(bounds, inner) ||
        rectContains(bounds, padRect(rect, 1)),
    );
}
