import { ElementTypes } from '@warpboard/editor';
import { distance, evenKnots, fromFlat, pointInRect } from '@warpboard/editor-utils';
import { describe, expect, test } from 'vitest';
import { image } from '.';
import { convertWarp } from './convert-warp';
import { PictureShape } from './picture-shape';
import { presetWarp } from './presets';
import { recrop } from './recrop';
import { flatWarp, PRESETS, surfaceOf, warpSchema } from './warp';

const SIZE = { width: 300, height: 200 };
const corners = fromFlat([30, 10, 260, 30, 310, 210, -10, 190]);
const mesh = presetWarp({ name: 'flag', strength: 0.6 }, corners, 2 / 3);
const pins = [
  { u: 0.2, v: 0.3, x: 70, y: 60 },
  { u: 0.8, v: 0.6, x: 280, y: 90 },
];
const WARPS = {
  flat: undefined,
  perspective: { mode: 'perspective', corners },
  bilinear: { mode: 'bilinear', corners },
  mesh,
  puppet: { mode: 'puppet', base: mesh, pins },
};
const TILTS = { level: undefined, tilted: { yaw: 0.5, pitch: -0.3, roll: 0.4, distance: 700 } };
const PLACES = evenKnots(7).flatMap((x) => evenKnots(7).map((y) => ({ x, y })));

const types = new ElementTypes(
  () => 0,
  () => undefined,
);
types.register(image);
const recordOf = (props) => types.withProps({ id: 'a', type: 'image', ...SIZE, props: {} }, props);
const shapeOf = (record) => new PictureShape(types.elementOf(record));
const worstGap = (a, b, places = PLACES) => Math.max(...places.map((place) => distance(a(place), b(place))));
const gapBetween = (a, b) =>
  worstGap(
    ({ x, y }) => surfaceOf(a)(x, y),
    ({ x, y }) => surfaceOf(b)(x, y),
  );

describe.each(Object.keys(WARPS).flatMap((warp) => Object.keys(TILTS).map((tilt) => [warp, tilt])))(
  '%s and %s',
  (warp, tilt) => {
    const record = recordOf({ warp: WARPS[warp], tilt: TILTS[tilt] });
    const shape = shapeOf(record);

    test.each([
      [2, 2],
      [1.7, 0.4],
    ])('resizing by %d x %d scales the picture exactly', (scaleX, scaleY) => {
      const resized = shapeOf(
        types.resized(record, { width: 300 * scaleX, height: 200 * scaleY, scaleX, scaleY }),
      );
      const scaled = (place) => ({ x: shape.pointOf(place).x * scaleX, y: shape.pointOf(place).y * scaleY });
      expect(worstGap((place) => resized.pointOf(place), scaled)).toBeLessThan(1e-6);
    });

    test('cropping, and uncropping again, leave every place where it was', () => {
      let element = shape.element;
      let [x, y] = [0, 0];
      for (const crop of [{ x: 0.1, y: 0.3, width: 0.6, height: 0.5 }, image.defaults.crop]) {
        const { origin, props, ...size } = recrop(element, crop);
        element = { ...size, props: { ...element.props, ...props } };
        [x, y] = [x + origin.x, y + origin.y];
        const cropped = new PictureShape(element);
        const shifted = (place) => ({ x: cropped.pointOf(place).x + x, y: cropped.pointOf(place).y + y });
        const places = PLACES.map((place) => pointInRect(crop, place.x, place.y));
        expect(worstGap(shifted, (place) => shape.pointOf(place), places)).toBeLessThan(1e-6);
      }
    });

    test('a point is traced back to the place that shows there', () => {
      expect(distance(shape.placeAt(shape.pointOf({ x: 0.37, y: 0.61 })), { x: 0.37, y: 0.61 })).toBeLessThan(
        1e-6,
      );
    });
  },
);

describe('changing mode', () => {
  test('a flat picture becomes a 4 x 4 mesh', () => {
    expect(convertWarp(flatWarp(SIZE), 'mesh', SIZE).points).toHaveLength(16);
  });

  test.each(['perspective', 'bilinear', 'mesh', 'puppet'])(
    'from %s, a mesh or a puppet keeps the picture',
    (from) => {
      expect(gapBetween(convertWarp(WARPS[from], 'puppet', SIZE), WARPS[from])).toBe(0);
      expect(gapBetween(convertWarp(WARPS[from], 'mesh', SIZE), WARPS[from])).toBeLessThan(2);
    },
  );

  test('the corner modes keep the corners, unless perspective cannot use them', () => {
    const fromMesh = convertWarp(mesh, 'perspective', SIZE).corners;
    expect(
      worstGap(
        (i) => fromMesh[i],
        (i) => corners[i],
        [0, 1, 2, 3],
      ),
    ).toBeLessThan(1e-9);
    const crossed = { mode: 'bilinear', corners: fromFlat([0, 0, 300, 200, 300, 0, 0, 200]) };
    expect(warpSchema.safeParse({ ...crossed, mode: 'perspective' }).success).toBe(false);
    expect(warpSchema.safeParse(convertWarp(crossed, 'perspective', SIZE)).success).toBe(true);
  });
});

test.each(PRESETS)('the %s preset does nothing at no strength, and never folds at full strength', (name) => {
  for (const size of [SIZE, { width: 100, height: 400 }]) {
    const flat = flatWarp(size);
    const at = (strength) => presetWarp({ name, strength }, flat.corners, size.height / size.width);
    expect(gapBetween(at(0), flat)).toBeLessThan(1e-9);
    for (const strength of [-1, 1]) {
      expect(gapBetween(at(strength), flat)).toBeGreaterThan(5);
      const surface = surfaceOf(at(strength));
      for (const { x, y } of PLACES) {
        const [here, right, down] = [surface(x, y), surface(x + 1e-4, y), surface(x, y + 1e-4)];
        expect(
          (right.x - here.x) * (down.y - here.y) - (right.y - here.y) * (down.x - here.x),
        ).toBeGreaterThan(0);
      }
    }
  }
});
