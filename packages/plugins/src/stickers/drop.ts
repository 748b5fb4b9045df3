import { ordersBetween, withFields } from '@warpboard/document';
import type { Editor } from '@warpboard/editor';
import { Flag, type ViewModel } from '@warpboard/renderer';
import { withFaces } from './find-faces';
import { hostUnder, landed, reportLanding } from './landing';
import { pinOf, standingOf, type HostImage } from './pinning';

/** Pins stickers that have been put down to whatever they lie on. Those whose image came along stay as they are. */
export function dropStickers(editor: Editor, stickers: readonly ViewModel[], mergeKey: unknown): void {
  const { scene } = editor;
  scene.rank();
  const isCarried = (id: string | undefined): boolean => !!id && !!scene.get(id)?.inherits(Flag.selected);
  const drops = stickers
    .filter(({ record }) => !isCarried(pinOf(record)?.host))
    .map((view) => ({ view, host: hostUnder(editor, standingOf(view)) }))
    .filter(({ host }) => !isCarried(host?.id));
  const arrivals = drops.filter(({ view, host }) => host && host.id !== pinOf(view.record)?.host);

  const topOrders = ordersBetween(scene.topOrder, null, drops.length);
  const put = drops.map(({ view, host }, i) => {
    if (!host || view.rank > scene.get(host.id)!.rank) return landed(editor, standingOf(view), host);
    // Beneath its new host it could not be seen.
    const record = withFields(view.record, { parent: undefined, order: topOrders[i]! });
    return landed(editor, { record, world: view.world, parentWorld: undefined }, host);
  });
  editor.commit({ put }, { mergeKey });
  for (const { view, host } of arrivals) {
    if (host!.props.faces) reportLanding(editor, view.record, host!);
    else void landOnceSearched(editor, view, host!, mergeKey);
  }
}

async function landOnceSearched(
  editor: Editor,
  sticker: ViewModel,
  { id }: HostImage,
  mergeKey: unknown,
): Promise<void> {
  const host = await withFaces(editor, id);
  // The user may have gone on working meanwhile.
  const view = editor.scene.get(sticker.id);
  if (!host || !view || pinOf(view.record)?.host !== id) return;
  const record = landed(editor, standingOf(view), host);
  if (pinOf(record)?.face !== undefined) editor.commit({ put: [record] }, { mergeKey });
  reportLanding(editor, record, host);
}
