import { rectContains } from '@warpboard/editor-utils';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { coarsestLevel, isThumbnail, levelFor, parentOf, thumbnailOf, tilesOf } from './pyramid';

const PHOTO = { width: 4000, height: 3000 };
const anyLevel = fc
  .record({ width: fc.integer({ min: 1, max: 30_000 }), height: fc.integer({ min: 1, max: 5000 }) })
  .chain((pixels) => fc.tuple(fc.constant(pixels), fc.nat(coarsestLevel(pixels))));

test('the level is the coarsest with a pixel for each one on screen', () => {
  expect([8, 1, 0.51, 0.5, 0.2, 0].map((scale) => levelFor(PHOTO, scale))).toEqual([0, 0, 0, 1, 2, 4]);
  expect(thumbnailOf(PHOTO).held).toEqual({ x: 0, y: 0, width: 250, height: 188 });
});

test('tiles cover a level once, fit a small texture, and overlap their neighbours', () => {
  fc.assert(
    fc.property(anyLevel, ([pixels, level]) => {
      const tiles = tilesOf(pixels, level);
      const { whole } = tiles[0]!;
      expect(tiles.reduce((area, { own }) => area + own.width * own.height, 0)).toBe(
        whole.width * whole.height,
      );
      expect(isThumbnail(tiles[0]!)).toBe(level === coarsestLevel(pixels));
      for (const { own, held } of tiles) {
        expect(rectContains(held, own)).toBe(true);
        expect(Math.max(held.width, held.height)).toBeLessThanOrEqual(1024);
        expect(held.x < own.x).toBe(own.x > 0);
      }
    }),
  );
});

test('a parent shows all that its child does', () => {
  fc.assert(
    fc.property(anyLevel, ([pixels, level]) =>
      tilesOf(pixels, level).forEach((tile) => {
        const { x, y, width, height } = tile.own;
        const halved = { x: x / 2, y: y / 2, width: width / 2, height: height / 2 };
        expect(rectContains(parentOf(pixels, tile).own, halved)).toBe(true);
      }),
    ),
  );
});

test('a part needs only the tiles under it, even if it overhangs the picture', () => {
  const tiles = tilesOf(PHOTO, 0, { x: 0.9, y: -0.1, width: 0.2, height: 0.2 });
  expect(tiles.map(({ own }) => own)).toEqual([{ x: 3024, y: 0, width: 976, height: 1008 }]);
});
