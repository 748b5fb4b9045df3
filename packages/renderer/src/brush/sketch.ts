import { add, lerp, multiply, polar, subtract, type Point } from '@warpboard/editor-utils';
import { partOf, pointOn } from '../geometry/cubic';
import { noise } from './patterns';
import { Side } from './side';

/** The shares of the wobble that go to missing an end, to a bow and to an S-bend. They add up to 1. */
const SHARES = { miss: 0.36, bow: 0.44, bend: 0.2 };
/** A short side strays by no more than this share of its length. */
const MAX_STRAY = 0.07;
/** Shapes of different sizes stray differently, but so gradually that resizing one does not make it shimmer. */
const WOBBLES_PER_RADIAN = 70;
/** How much of its first curve a loop goes over again. */
const LOOP_OVERLAP = 0.7;
const STILL = { x: 0, y: 0 };

/**
 * One pass of a hand over an outline, never further from it than `wobble`. The ends of an open path stay
 * put. With `meets`, sides meet at corners, where otherwise they miss or cross.
 */
export function sketch(sides: readonly Side[], wobble: number, pass: number, meets: boolean): Side[] {
  return sides.map((side, index) => {
    const size = Math.min(wobble, side.length * MAX_STRAY);
    const drift = side.length / wobble / WOBBLES_PER_RADIAN;
    // The passes stray opposite ways, more or less, so that they part and cross.
    const stray = (part: number, share: number): Point =>
      polar(
        2 * Math.PI * (noise(index, part) + pass * (0.3 + 0.3 * noise(part, index))) + drift,
        size * share,
      );
    const start = side.isFirst || meets ? STILL : stray(0, SHARES.miss);
    const end = side.isLast || meets ? STILL : stray(1, SHARES.miss);
    // A bow along the side would not be seen.
    const chord = subtract(pointOn(side.cubics.at(-1)!, 1), pointOn(side.cubics[0]!, 0));
    const across = Math.atan2(chord.x, -chord.y) + Math.PI * (pass + Math.round(noise(index, 4)));
    const bow = polar(across + Math.sin(drift + 2 * Math.PI * noise(index, pass + 5)), size * SHARES.bow);
    const bend = stray(3, SHARES.bend);
    const waves = side.cubics.length > 6 ? 3 : 1;
    const offsetAt = (along: number): Point => {
      const share = Math.min(1, along / side.length);
      const turn = Math.PI * waves * share;
      return add(
        lerp(start, end, share),
        add(multiply(bow, Math.sin(turn)), multiply(bend, Math.sin(2 * turn))),
      );
    };

    const isLoop = sides.length === 1 && !side.isFirst && !meets;
    const cubics = isLoop ? [...side.cubics, partOf(side.cubics[0]!, 0, LOOP_OVERLAP)] : side.cubics;
    const strayed = cubics.map((cubic, i) => {
      const from = side.startOf(i);
      const length = i < side.cubics.length ? side.startOf(i + 1) - from : 0;
      return [0, 1, 2, 3].flatMap((control) => {
        const { x, y } = offsetAt(from + (length * control) / 3);
        return [cubic[2 * control]! + x, cubic[2 * control + 1]! + y];
      });
    });
    return new Side(strayed, side.isFirst, side.isLast);
  });
}
