import { rectContains, rectsMeet } from '@warpboard/editor-utils';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { arrange } from './arrange';

const VIEW = { x: -640, y: -400, width: 1280, height: 800 };

test('a small picture keeps its size, about the point given', () => {
  expect(arrange([{ width: 40, height: 20 }], { x: 100, y: 50 }, VIEW)).toEqual([
    { x: 80, y: 40, width: 40, height: 20 },
  ]);
});

test('any pictures fit the view, apart, in proportion and not enlarged', () => {
  const side = fc.integer({ min: 1, max: 30_000 });
  fc.assert(
    fc.property(
      fc.array(fc.record({ width: side, height: side }), { minLength: 1, maxLength: 40, size: 'max' }),
      (sizes) => {
        arrange(sizes, { x: 0, y: 0 }, VIEW).forEach((box, i, boxes) => {
          const { width, height } = sizes[i]!;
          expect(rectContains(VIEW, box)).toBe(true);
          expect(box.width / width).toBeCloseTo(box.height / height);
          expect(box.width).toBeLessThanOrEqual(width);
          expect(boxes.slice(0, i).some((other) => rectsMeet(box, other))).toBe(false);
        });
      },
    ),
  );
});
