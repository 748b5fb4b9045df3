import { expect, test } from 'vitest';
import { pointInCrop } from './crop';
import { searchCrops, tile } from './tiling';

test('tiles reach both edges and overlap by at least a fifth', () => {
  const centres = tile({ width: 2000, height: 300 }, 500).map(({ centre }) => centre);
  expect(centres).toEqual([250, 625, 1000, 1375, 1750].map((x) => ({ x, y: 150 })));
});

test('a tiny picture is only searched whole, at every turn', () => {
  const crops = searchCrops({ width: 120, height: 1 });
  expect(crops.every(({ size }) => size === 120)).toBe(true);
  expect(new Set(crops.map(({ roll }) => roll)).size).toBe(8);
});

test('the work stays bounded however large the picture', () => {
  expect(searchCrops({ width: 9000, height: 9000 }).length).toBeLessThan(60);
});

test('a point is carried from a turned crop into the picture', () => {
  const crop = { centre: { x: 100, y: 50 }, size: 40, roll: Math.PI / 2 };
  expect(pointInCrop(crop, { x: 1, y: 0 })).toEqual({ x: expect.closeTo(120), y: expect.closeTo(70) });
});
