import { diamond } from './diamond';
import { ellipse } from './ellipse';
import { group } from './group';
import { image } from './image';
import { line } from './line';
import { pen } from './pen';
import { rectangle } from './rectangle';
import { text } from './text';

export const defaultElements = [rectangle, ellipse, diamond, line, pen, text, image, group];

export type { ImageProps } from './image';
export * from './image/warp';
export { INK, NO_FILL } from './shared/style';
export { FONT_FAMILY } from './shared/words';
export type { TextProps } from './text';
