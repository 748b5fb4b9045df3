import { orderBetween, withFields, type ElementRecord, type Id } from '@warpboard/document';
import type { Editor } from '@warpboard/editor';
import { rectAround } from '@warpboard/editor-utils';
import type { ViewModel } from '@warpboard/renderer';
import { isImage } from '../picture/selected-picture';
import { findFaces } from './find-faces';
import { faceAt, naturalSeat, seated, seatOnArrival } from './on-face';
import {
  centreOf,
  hostOf,
  pinned,
  pinOf,
  spotUnder,
  standingOf,
  type HostImage,
  type Standing,
} from './pinning';

export interface DropOptions {
  readonly mergeKey: unknown;
  /** It was not put at any particular place, so it should go to this face if there is one. */
  readonly seeksFace?: number | undefined;
}

/** The image that a sticker is on: the one whose face it has not left, or else the topmost under its centre. */
export function hostUnder(editor: Editor, sticker: ViewModel): HostImage | undefined {
  const { scene } = editor;
  const centre = centreOf(standingOf(sticker));
  const pin = pinOf(sticker.record);
  const worn = pin?.face === undefined ? undefined : scene.get(pin.host);
  if (isImage(worn) && faceAt(hostOf(editor, worn), centre) !== undefined) return hostOf(editor, worn);
  return scene
    .inStackingOrder(scene.search(rectAround([centre])).filter(isImage))
    .map((view) => hostOf(editor, view))
    .findLast((host) => spotUnder(host, centre));
}

/** A sticker that lay beneath its new host could not be seen, so it goes to the top of the board. */
function raisedAbove(editor: Editor, sticker: ViewModel, host: HostImage | undefined): Standing {
  const { scene } = editor;
  scene.rank();
  if (!host || sticker.rank > scene.get(host.id)!.rank) return standingOf(sticker);
  const record = withFields(sticker.record, { parent: undefined, order: orderBetween(scene.topOrder, null) });
  return { record, world: sticker.world, parentWorld: undefined };
}

function landed(
  editor: Editor,
  sticker: ViewModel,
  host: HostImage | undefined,
  seeksFace?: number,
): ElementRecord {
  const standing = raisedAbove(editor, sticker, host);
  const pin = pinOf(sticker.record);
  if (host) {
    const index = faceAt(host, centreOf(standing));
    if (index !== undefined && pin?.host === host.id && pin.face === index) return sticker.record;
    const onFace =
      seeksFace !== undefined
        ? seated(editor, standing, naturalSeat(editor, sticker.record), host, seeksFace)
        : index !== undefined &&
          seated(editor, standing, seatOnArrival(editor, standing, host, index), host, index);
    if (onFace) return onFace;
  }
  if (!host && !pin) return sticker.record;
  // The tilt was the head's, and stays behind with it.
  const record =
    pin?.face === undefined ? standing.record : editor.types.withProps(standing.record, { tilt: undefined });
  return pinned(editor, { ...standing, record }, host && { host, spot: spotUnder(host, centreOf(standing)) });
}

/** Pins a sticker to whatever it lies on, and to a face once the picture has been searched for them. */
export async function dropSticker(
  editor: Editor,
  id: Id,
  { mergeKey, seeksFace }: DropOptions,
): Promise<void> {
  const sticker = editor.scene.get(id)!;
  const host = hostUnder(editor, sticker);
  const isArriving = host?.id !== pinOf(sticker.record)?.host;
  editor.commit({ put: [landed(editor, sticker, host, seeksFace)] }, { mergeKey });
  if (!host || !isArriving) return;

  if (!host.props.faces) {
    await searchOnce(editor, host);
    // The user may have gone on working meanwhile.
    const waiting = editor.scene.get(id);
    const searched =
      waiting && pinOf(waiting.record)?.host === host.id ? hostUnder(editor, waiting) : undefined;
    if (!searched?.props.faces) return;
    editor.commit({ put: [landed(editor, waiting!, searched, seeksFace)] }, { mergeKey });
  }

  const record = editor.store.get(id)!;
  const hasFaces = (editor.store.get(host.id)!.props.faces as unknown[]).length > 0;
  if (pinOf(record)?.face !== undefined || (hasFaces && !record.props.fit)) return;
  const text = `No face was found ${hasFaces ? 'there' : 'in this picture'}, so the sticker is pinned to the image.`;
  editor.notices.emit({ kind: 'info', text });
}

const searches = new WeakMap<Editor, Map<string, ReturnType<typeof findFaces>>>();

/** The faces are a fact about the picture and not an edit of it, so they are stored outside the undo history. */
async function searchOnce(editor: Editor, { id, props }: HostImage): Promise<void> {
  const running = searches.get(editor) ?? new Map<string, ReturnType<typeof findFaces>>();
  searches.set(editor, running);
  const search =
    running.get(props.asset) ??
    editor.tasks.run('Looking for faces', (report) => findFaces(editor, props, report));
  running.set(props.asset, search);
  const faces = await search;
  running.delete(props.asset);
  const record = editor.store.get(id);
  if (faces && record?.props.asset === props.asset)
    editor.store.transact({ put: [editor.types.withProps(record, { faces })] });
}
