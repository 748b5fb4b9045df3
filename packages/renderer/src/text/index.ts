export { createTextMeasurer, type FaceFor } from './canvas-text';
export { directionOf } from './direction';
export * from './fonts';
export * from './layout';
export * from './measurer';
export * from './runs';
export * from './unicode-range';
