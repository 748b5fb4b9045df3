import type { ElementRecord, Id } from '@warpboard/document';
import { duplicateRecords, type Editor } from '@warpboard/editor';
import { Matrix } from '@warpboard/editor-utils';
import type { ViewModel } from '@warpboard/renderer';
import { isSticker } from '../picture/selected-picture';
import { naturalSeat, presentSeat, seated } from './on-face';
import { centreOf, hostOf, pinned, pinOf, spotUnder, standingOf } from './pinning';

function stickersOnFaces({ scene }: Editor, host: Id): ViewModel[] {
  return [...scene.followers.of(host)].filter(
    (view) => isSticker(view) && pinOf(view.record)?.face !== undefined,
  );
}

export const wearsStickers = (editor: Editor, host: Id): boolean => stickersOnFaces(editor, host).length > 0;

/** The stickers on an image's faces, moved to the faces of the record that is about to replace it. */
export function carryStickers(editor: Editor, view: ViewModel, next: ElementRecord): ElementRecord[] {
  const from = hostOf(editor, view);
  const world = Matrix.from(next.localTransform).prepend(view.parent?.world ?? Matrix.IDENTITY);
  const host = hostOf(editor, { record: next, world });
  let stranded = 0;
  const records = stickersOnFaces(editor, view.id).map((sticker) => {
    const standing = standingOf(sticker);
    const index = pinOf(sticker.record)!.face!;
    const seat = presentSeat(editor, standing, from, index);
    const moved = seat && seated(editor, standing, seat, host, index);
    if (!moved) stranded++;
    return moved ?? pinned(editor, standing, { host, spot: spotUnder(host, centreOf(standing)) });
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
  const alike = stickersOnFaces(editor, hostView.id).filter(
    ({ record }) => record.props.asset === sticker.record.props.asset,
  );
  const worn = new Set(alike.map(({ record }) => pinOf(record)!.face));
  return [...(hostOf(editor, hostView).props.faces ?? []).keys()].filter((index) => !worn.has(index));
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
