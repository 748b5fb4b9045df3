import type { ElementRecord } from '@warpboard/document';
import type { Editor } from '@warpboard/editor';
import { rectAround, type Point } from '@warpboard/editor-utils';
import { isImage } from '../picture/selected-picture';
import { facesWearing } from './carry';
import { faceAt, naturalSeat, presentSeat, seated, seatOnArrival, visibleFaces } from './on-face';
import { centreOf, hostOf, pinned, pinOf, spotUnder, type HostImage, type Standing } from './pinning';

export function imageAt(editor: Editor, point: Point): HostImage | undefined {
  const { scene } = editor;
  return scene
    .inStackingOrder(scene.search(rectAround([point])).filter((view) => isImage(editor, view)))
    .map((view) => hostOf(editor, view))
    .findLast((host) => spotUnder(host, point));
}

/** The image that a sticker is on: the one whose face it has not left, or else the topmost under its centre. */
export function hostUnder(editor: Editor, standing: Standing): HostImage | undefined {
  const centre = centreOf(standing);
  const pin = pinOf(standing.record);
  const view = pin?.face === undefined ? undefined : editor.scene.get(pin.host);
  const worn = isImage(editor, view) ? hostOf(editor, view) : undefined;
  return worn && faceAt(worn, centre) !== undefined ? worn : imageAt(editor, centre);
}

/** A prop that was put at no particular place, on the wanted face or else on the first. */
export function landedOnFace(
  editor: Editor,
  standing: Standing,
  host: HostImage,
  wanted?: number,
): ElementRecord | undefined {
  const index = wanted ?? visibleFaces(host)[0];
  return index === undefined
    ? undefined
    : seated(editor, standing, naturalSeat(editor, standing.record), host, index);
}

/** The sticker pinned to the face or the spot that it lies on or, with no host, to nothing. */
export function landed(editor: Editor, standing: Standing, host: HostImage | undefined): ElementRecord {
  const { record } = standing;
  const pin = pinOf(record);
  const index = host && faceAt(host, centreOf(standing));
  if (host && index !== undefined) {
    if (pin?.host === host.id && pin.face === index) return record;
    // A copy of what the face already wears would snap to just where the original is, and be hidden by it.
    const isCopy = record.props.tilt !== undefined && facesWearing(editor, host.id, record).has(index);
    const seat =
      (isCopy && presentSeat(editor, standing, host, index)) || seatOnArrival(editor, standing, host, index);
    return seated(editor, standing, seat, host, index) ?? record;
  }
  if (!host && !pin) return record;
  // The tilt was the head's, and stays behind with it.
  const untilted = pin?.face === undefined ? record : editor.types.withProps(record, { tilt: undefined });
  return pinned(
    editor,
    { ...standing, record: untilted },
    host && { host, spot: spotUnder(host, centreOf(standing)) },
  );
}

/** Tells the user when a sticker that has come to a searched picture is on no face that it might have been meant for. */
export function reportLanding({ notices }: Editor, record: ElementRecord, host: HostImage): void {
  const hasFaces = visibleFaces(host).length > 0;
  if (!host.props.faces || pinOf(record)?.face !== undefined || (hasFaces && !record.props.fit)) return;
  const where = hasFaces ? 'there' : 'in this picture';
  notices.emit({ kind: 'info', text: `No face was found ${where}, so the sticker is pinned to the image.` });
}
