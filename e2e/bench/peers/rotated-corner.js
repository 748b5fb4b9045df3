/** Where an element's top-left corner ends up, for products that rotate about it instead of the centre. */
export function rotatedCorner({ x, y, width, height, rotation }) {
  const [cos, sin] = [Math.cos(rotation), Math.sin(rotation)];
  return {
    x: x + (width - width * cos + height * sin) / 2,
    y: y + (height - width * sin - height * cos) / 2,
  };
}
