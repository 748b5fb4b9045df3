import { expect, test } from 'vitest';
import { Budget, Slice } from './budget';

const FRAME_MS = 1000 / 60;

/** A machine whose GPU does so much work a millisecond, on top of 8 ms for showing a frame. */
function machine(workPerMs) {
  let now = 0;
  const budget = new Budget(() => now);
  /** Paints what it may of `wanted`, and says how much that was and how long the frame took. */
  return (slice, wanted, extraMs = 0) => {
    budget.open(slice);
    const done = Math.min(wanted, budget.left);
    budget.spend(done);
    const isFinished = done === wanted || budget.left > 0;
    const length = Math.max(FRAME_MS, 8 + done / workPerMs + extraMs);
    now += length;
    return { isFinished, length };
  };
}

const repeat = (count, step) => Array.from({ length: count }, step);

test('a slow machine learns to keep its frame rate while moving', () => {
  const frame = machine(300);
  repeat(5, () => frame(Slice.rest, 20_000));
  const late = repeat(1000, () => frame(Slice.motion, 20_000)).filter(({ length }) => length > 22);
  expect(late.length).toBeLessThan(10);
});

test('a fast machine paints every frame whole, and does so again soon after a hiccup', () => {
  const frame = machine(50_000);
  frame(Slice.rest, 20_000, 200);
  expect(repeat(10, () => frame(Slice.motion, 20_000)).every(({ isFinished }) => isFinished)).toBe(true);
  frame(Slice.rest, 20_000, 100);
  expect(frame(Slice.motion, 20_000).isFinished).toBe(false);
  expect(repeat(320, () => frame(Slice.motion, 20_000)).at(-1).isFinished).toBe(true);
});
