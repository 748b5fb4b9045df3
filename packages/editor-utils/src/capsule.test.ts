import { expect, test } from 'vitest';
import { spanInCapsule } from './capsule';
import { distanceToSegment } from './polygon';
import { anyPoint, between, forAll, near, point } from './testing';
import { lerp } from './vector';

test('a span holds exactly the points that are within the radius', () => {
  expect.hasAssertions();
  forAll([anyPoint, anyPoint, anyPoint, anyPoint, between(1, 200)], (a, b, from, to, radius) => {
    const [start, end] = spanInCapsule(a, b, { from, to, radius }) ?? [2, 2];
    for (let t = 0; t <= 1; t += 1 / 64) {
      const gap = distanceToSegment(lerp(a, b, t), from.x, from.y, to.x, to.y) - radius;
      if (Math.abs(gap) > 1e-6) expect(t >= start && t <= end).toBe(gap < 0);
    }
  });
});

test('the segment may be a point, and the capsule a disc or a bare line', () => {
  const disc = { from: point(5, 0), to: point(5, 0), radius: 2 };
  expect(spanInCapsule(point(0, 0), point(10, 0), disc)).toEqual(near([0.3, 0.7]));
  expect(spanInCapsule(point(6, 1), point(6, 1), disc)).toEqual([0, 1]);
  expect(spanInCapsule(point(7, 2), point(7, 2), disc)).toBeUndefined();
  const line = { from: point(4, -1), to: point(4, 1), radius: 0 };
  expect(spanInCapsule(point(0, 0), point(10, 0), line)).toEqual(near([0.4, 0.4]));
});
