import { arrow } from './arrow';
import { cloud } from './cloud';
import { cylinder } from './cylinder';
import { diamond } from './diamond';
import { ellipse } from './ellipse';
import { frame } from './frame';
import { group } from './group';
import { hexagon } from './hexagon';
import { highlighter } from './highlighter';
import { image } from './image';
import { line } from './line';
import { note } from './note';
import { pen } from './pen';
import { polygon } from './polygon';
import { rectangle } from './rectangle';
import { roundedBox } from './rounded-box';
import { speechBubble } from './speech-bubble';
import { star } from './star';
import { sticker } from './sticker';
import { text } from './text';
import { triangle } from './triangle';

export const defaultElements = [
  rectangle,
  ellipse,
  diamond,
  roundedBox,
  triangle,
  star,
  hexagon,
  cylinder,
  cloud,
  speechBubble,
  line,
  polygon,
  arrow,
  pen,
  highlighter,
  text,
  note,
  image,
  sticker,
  group,
  frame,
];

export { bendThrough } from './arrow/arc';
export {
  END_NAMES,
  HEADS,
  isBound,
  MAX_BEND,
  type ArrowProps,
  type BoundEnd,
  type End,
  type EndName,
  type Head,
} from './arrow/props';
export { routeOf } from './arrow/route';
export { encloses } from './arrow/terminal';
export { sharedAxis } from './arrow/waypoints';
export * from './image/convert-warp';
export * from './image/picture-shape';
export * from './image/presets';
export {
  MAX_TILT,
  type Face,
  type ImageProps,
  type Landmarks,
  type PictureProps,
  type PictureTilt,
} from './image/props';
export * from './image/recrop';
export * from './image/warp';
export { NOTE_SIZE } from './note';
export { pointsOf, type PointProps } from './shared/point-list';
export { INK, NO_FILL } from './shared/style';
export type { FaceFit, StickerProps } from './sticker';
export * from './sticker/pin';
