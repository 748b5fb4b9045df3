import { expect, test } from 'vitest';
import type { Pose } from '@warpboard/editor-utils';
import { type Point3, poseOf } from './pose';

function turn(a: number, b: number, radians: number): [number, number] {
  return [a * Math.cos(radians) - b * Math.sin(radians), a * Math.sin(radians) + b * Math.cos(radians)];
}

function head({ yaw, pitch, roll }: Pose) {
  const place = (x: number, y: number, z: number): Point3 => {
    [z, y] = turn(z, y, pitch);
    [x, z] = turn(x, z, yaw);
    [x, y] = turn(x, y, roll);
    return { x: x + 300, y: y + 200, z };
  };
  return { left: place(-7, 0, 6), right: place(7, 0, 6), forehead: place(0, -8, 0), chin: place(0, 9, 0) };
}

const frontal = head({ yaw: 0, pitch: 0, roll: 0 });

test('yaw is positive when the right side is farther away', () => {
  expect(poseOf({ ...frontal, right: { ...frontal.right, z: 9 } }).yaw).toBeGreaterThan(0);
});

test('pitch is positive when the forehead is farther away', () => {
  expect(poseOf({ ...frontal, forehead: { ...frontal.forehead, z: 3 } }).pitch).toBeGreaterThan(0);
});

test('roll is positive when the right side is lower', () => {
  expect(poseOf({ ...frontal, right: { ...frontal.right, y: 205 } }).roll).toBeGreaterThan(0);
});

test.each([0, 0.5, -1, 3])('yaw and pitch are recovered at a roll of %d', (roll) => {
  for (const yaw of [-0.9, 0, 0.4]) {
    for (const pitch of [-0.3, 0, 0.6]) {
      expect(poseOf(head({ yaw, pitch, roll }))).toEqual({
        yaw: expect.closeTo(yaw, 9),
        pitch: expect.closeTo(pitch, 9),
        roll: expect.closeTo(roll, 9),
      });
    }
  }
});
