import { Extent, rectCentre, type Point, type Rect } from '@warpboard/editor-utils';

/** Says where the top-left corner of each box should go. */
export type Layout = (boxes: readonly Rect[]) => Point[];
type Axis = 'x' | 'y';

const LENGTH = { x: 'width', y: 'height' } as const;
/** The gap in a tidied grid, as a share of its cells' shorter side. */
const GAP_SHARE = 0.2;

const unionOf = (boxes: readonly Rect[]): Rect =>
  boxes.reduce((extent, box) => extent.addRect(box), new Extent()).toRect();
const indicesAlong = (boxes: readonly Rect[], axis: Axis, indices = [...boxes.keys()]): number[] =>
  indices.toSorted((a, b) => rectCentre(boxes[a]!)[axis] - rectCentre(boxes[b]!)[axis]);

/** `share` is 0 for the left or top edges, 0.5 for the centres, and 1 for the right or bottom edges. */
export const align =
  (axis: Axis, share: number): Layout =>
  (boxes) => {
    const union = unionOf(boxes);
    return boxes.map((box) => ({
      x: box.x,
      y: box.y,
      [axis]: union[axis] + share * (union[LENGTH[axis]] - box[LENGTH[axis]]),
    }));
  };

/** Equal gaps, within the same overall span. */
export const distribute =
  (axis: Axis): Layout =>
  (boxes) => {
    const union = unionOf(boxes);
    const gap =
      boxes.reduce((room, box) => room - box[LENGTH[axis]], union[LENGTH[axis]]) / (boxes.length - 1);
    const places: Point[] = [];
    let next = union[axis];
    for (const index of indicesAlong(boxes, axis)) {
      const box = boxes[index]!;
      places[index] = { x: box.x, y: box.y, [axis]: next };
      next += box[LENGTH[axis]] + gap;
    }
    return places;
  };

/** A grid of equal cells, about as wide for its height as the boxes were spread, filled in reading order. */
export const tidy: Layout = (boxes) => {
  const union = unionOf(boxes);
  const width = boxes.reduce((most, box) => Math.max(most, box.width), 0);
  const height = boxes.reduce((most, box) => Math.max(most, box.height), 0);
  const gap = GAP_SHARE * (Math.min(width, height) || Math.max(width, height));
  const spread = (union.width + gap) / (width + gap) / ((union.height + gap) / (height + gap)) || 1;
  const rows = Math.min(boxes.length, Math.max(1, Math.round(Math.sqrt(boxes.length / spread))));
  const columns = Math.ceil(boxes.length / rows);

  const downwards = indicesAlong(boxes, 'y');
  const places: Point[] = [];
  for (let row = 0; row < rows; row++) {
    indicesAlong(boxes, 'x', downwards.slice(row * columns, (row + 1) * columns)).forEach((index, column) => {
      const box = boxes[index]!;
      places[index] = {
        x: union.x + column * (width + gap) + (width - box.width) / 2,
        y: union.y + row * (height + gap) + (height - box.height) / 2,
      };
    });
  }
  return places;
};
