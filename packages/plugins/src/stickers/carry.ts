import type { ElementRecord, Id } from '@warpboard/document';
import { duplicateRecords, type Editor } from '@warpboard/editor';
import { Matrix } from '@warpboard/editor-utils';
import type { ViewModel } from '@warpboard/renderer';
import { isSticker } from '../picture/selected-picture';
import { naturalSeat, presentSeat, seated, visibleFaces } from './on-face';
import { centreOf, hostOf, pinned, pinOf, spotUnder, standingOf } from './pinning';

/** Those that are on a face, and the props that would be if there were one. */
function stickersForFaces(editor: Editor, host: Id): ViewModel[] {
  return [...editor.scene.followers.of(host)]
    .filter((view) => isSticker(editor, view))
    .filter(({ record }) => pinOf(record)?.face !== undefined || record.props.fit);
}

/** The faces of an image that wear a sticker like this one. */
export function facesWearing(editor: Editor, host: Id, { props }: ElementRecord): Set<number | undefined> {
  const alike = stickersForFaces(editor, host).filter(({ record }) => record.props.asset === props.asset);
  return new Set(alike.map(({ record }) => pinOf(record)!.face));
}

export const wearsStickers = (editor: Editor, host: Id): boolean => stickersForFaces(editor, host).length > 0;

/** The stickers on an image's faces, moved to the faces of the record that is about to replace it. */
export function carryStickers(editor: Editor, view: ViewModel, next: ElementRecord): ElementRecord[] {
  const from = hostOf(editor, view);
  const world = Matrix.from(next.localTransform).prepend(view.parent?.world ?? Matrix.IDENTITY);
  const host = hostOf(editor, { record: next, world });
  let stranded = 0;
  const records = stickersForFaces(editor, view.id).map((sticker) => {
    const standing = standingOf(sticker);
    const { face, points } = pinOf(sticker.record)!;
    const seat =
      (face !== undefined && presentSeat(editor, standing, from, face)) ||
      naturalSeat(editor, sticker.record);
    const moved = seated(editor, standing, seat, host, face ?? visibleFaces(host)[0] ?? 0);
    if (moved) return moved;
    stranded++;
    // A hat may stand clear of the picture, and must stay pinned all the same.
    return pinned(editor, standing, {
      host,
      spot: spotUnder(host, centreOf(standing)) ?? { host: host.id, points },
    });
  });
  if (stranded > 0 && host.props.faces) {
    const lack =
      host.props.faces.length === 0 ? 'No face was found in the new photo' : 'The new photo has fewer faces';
    editor.notices.emit({
      kind: 'info',
      text: `${lack}, so ${stranded === 1 ? 'a sticker stays' : 'some stickers stay'} pinned to the picture.`,
    });
  }
  return records;
}

/** The faces of a sticker's host that wear no sticker like it. */
export function bareFaces(editor: Editor, sticker: ViewModel): number[] {
  const hostView = editor.scene.get(pinOf(sticker.record)?.host ?? '');
  if (!hostView) return [];
  const worn = facesWearing(editor, hostView.id, sticker.record);
  return visibleFaces(hostOf(editor, hostView)).filter((index) => !worn.has(index));
}

/** A copy of the sticker on each bare face, sitting as it does on its own. */
export function copiesForEveryFace(editor: Editor, sticker: ViewModel): ElementRecord[] {
  const pin = pinOf(sticker.record)!;
  const host = hostOf(editor, editor.scene.get(pin.host)!);
  const standing = standingOf(sticker);
  const seat =
    (pin.face !== undefined && presentSeat(editor, standing, host, pin.face)) ||
    naturalSeat(editor, sticker.record);
  const faces = bareFaces(editor, sticker);
  const { records } = duplicateRecords(
    editor,
    faces.map(() => sticker),
    new Matrix(),
  );
  return records.flatMap((record, i) => seated(editor, { ...standing, record }, seat, host, faces[i]!) ?? []);
}
