import type { ElementRecord } from '@warpboard/document';
import type { Editor } from '@warpboard/editor';
import { clamp, Matrix, rectAround, rectContains, type Point } from '@warpboard/editor-utils';
import {
  MAX_TILT,
  MIDDLE,
  PictureShape,
  spotInWorld,
  spotOnFace,
  type Face,
  type StickerProps,
} from '@warpboard/elements';
import { centreOf, pinned, type HostImage, type Standing } from './pinning';

/** In face widths from the nose: the face with its hair and hat. */
const ZONE = { halfWidth: 0.7, above: 1.3, below: 0.7 };
/** Of the face's width, for a sticker with no natural size of its own. */
const EMOJI_WIDTH = 0.7;
/** The camera's distance, in sticker widths. */
const DISTANCE = 3;
/** A head seen from further round than this looks no narrower. */
const MIN_FORESHORTENING = 0.7;

const propsOf = ({ types }: Editor, record: ElementRecord): StickerProps =>
  types.elementOf<StickerProps>(record).props;

/** From a space in which the head is 1 wide, upright, and has a landmark at the origin, to the world. */
function faceFrame(
  host: HostImage,
  index: number,
  { landmark = 'nose' }: Partial<StickerProps['fit']> = {},
): Matrix | undefined {
  const face = host.props.faces?.[index];
  const frame = face && spotInWorld(spotOnFace(host.id, index, face), host)?.frame;
  if (!frame) return undefined;
  const { x, y } = host.world.apply(new PictureShape(host).pointOf(face[landmark]));
  // The tilt narrows the sticker as the yaw has narrowed the face, and it must not be narrowed twice.
  return frame.scale(1 / Math.max(MIN_FORESHORTENING, Math.cos(face.yaw))).translate(x, y);
}

const isVisible = ({ props: { crop } }: HostImage, face: Face): boolean =>
  rectContains(crop, rectAround([face.nose]));

/** The indices of the faces that have not been cropped away. */
export function visibleFaces(host: HostImage): number[] {
  return (host.props.faces ?? []).flatMap((face, index) => (isVisible(host, face) ? [index] : []));
}

/** The index of the face that a world point is on, the nearest if it is on several. */
export function faceAt(host: HostImage, point: Point): number | undefined {
  const gaps = (host.props.faces ?? []).map((face, index) => {
    if (!isVisible(host, face)) return Infinity;
    const { x, y } = faceFrame(host, index)?.applyInverse(point) ?? { x: Infinity, y: 0 };
    return Math.abs(x) <= ZONE.halfWidth && y >= -ZONE.above && y <= ZONE.below ? Math.hypot(x, y) : Infinity;
  });
  const least = Math.min(...gaps);
  return least < Infinity ? gaps.indexOf(least) : undefined;
}

/** The point of the sticker that rests on the face, in fractions of its box. */
function anchorOf({ fit, crop }: StickerProps): Point {
  return fit ? { x: (fit.anchor.x - crop.x) / crop.width, y: (fit.anchor.y - crop.y) / crop.height } : MIDDLE;
}

/** From a sticker to the face's frame, for its natural size with its anchor on the landmark. */
export function naturalSeat(editor: Editor, record: ElementRecord): Matrix {
  const props = propsOf(editor, record);
  const { x, y } = anchorOf(props);
  const width = props.fit ? props.fit.width * props.crop.width : EMOJI_WIDTH;
  return new Matrix().translate(-x * record.width, -y * record.height).scale(width / record.width);
}

/** The same for the way that a sticker now sits on a face. */
export function presentSeat(
  editor: Editor,
  { record, world }: Standing,
  host: HostImage,
  index: number,
): Matrix | undefined {
  return faceFrame(host, index, propsOf(editor, record).fit)?.invert().append(world);
}

/** A prop snaps to its natural place. Anything else takes the face's size and stays where it was put. */
export function seatOnArrival(editor: Editor, standing: Standing, host: HostImage, index: number): Matrix {
  const seat = naturalSeat(editor, standing.record);
  const offset = propsOf(editor, standing.record).fit
    ? undefined
    : faceFrame(host, index)?.applyInverse(centreOf(standing));
  return seat.translate(offset?.x ?? 0, offset?.y ?? 0);
}

/** The sticker pinned to a face and turned with the head. Nothing if the host has no such face. */
export function seated(
  editor: Editor,
  standing: Standing,
  seat: Matrix,
  host: HostImage,
  index: number,
): ElementRecord | undefined {
  const props = propsOf(editor, standing.record);
  const frame = faceFrame(host, index, props.fit);
  const face = host.props.faces?.[index];
  if (!frame || !face || !isVisible(host, face)) return undefined;
  const tilt = {
    yaw: clamp(face.yaw * Math.sign(seat.determinant), -MAX_TILT, MAX_TILT),
    pitch: clamp(face.pitch, -MAX_TILT, MAX_TILT),
    roll: 0,
    distance: DISTANCE * standing.record.width,
    pivot: anchorOf(props),
  };
  const record = editor.types.withProps(standing.record, { tilt });
  return pinned(
    editor,
    { ...standing, record, world: frame.append(seat) },
    { host, spot: spotOnFace(host.id, index, face) },
  );
}
