// What the writers of files need beyond a Drawing.
export { coatsOf } from './brush/coats';
export * from './brush/trace';
export { alphaOf, packColor, toCss, unpackColor, withAlpha, type PackedColor } from './color';
export { addPrimitive } from './geometry/bounds';
export * from './images/picture-loader';
export { inkOf, isPlain, type Ink } from './stage/painter';
