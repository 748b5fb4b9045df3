export const DEGREE = Math.PI / 180;

/** A filled rectangle, which can be hit anywhere. */
export const box = (x: number, y: number, width = 100, height = 100, more = {}) => ({
  type: 'rectangle',
  x,
  y,
  width,
  height,
  props: { fill: '#a5d8ff' },
  ...more,
});
