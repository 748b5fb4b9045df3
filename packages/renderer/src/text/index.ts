export { createTextMeasurer } from './canvas-text';
export * from './layout';
