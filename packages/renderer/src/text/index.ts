export { createTextMeasurer } from './canvas-text';
export { directionOf } from './direction';
export * from './fonts';
export * from './layout';
export * from './measurer';
export * from './runs';
