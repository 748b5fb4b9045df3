import type { Spot } from './board';

/** Each letter's strokes, as x, y pairs on a grid whose baseline is at 10 and whose small letters are 5 high. */
const LETTERS = {
  '2': ['0,3 2,1 4,2 4,4 2,7 0,10 0,10 5,10'],
  '=': ['0,6 4,6', '0,8.5 4,8.5'],
  '(': ['2,1 0.5,4 0.5,8 2,11'],
  ')': ['0,1 1.5,4 1.5,8 0,11'],
  "'": ['1,0 0.3,3'],
  S: ['5,2 3,0.5 0.5,2 1.5,4.5 4.5,6.5 4.5,9 2,10 0,8.5'],
  e: ['0.3,7.5 3.5,7 3,5.2 1,5.3 0,8 1.5,10 4,9.2'],
  f: ['4,1 2.5,0.5 1.7,3 1.3,10', '0,5 3.5,4.8'],
  l: ['0.8,0.5 0.4,8.5 1.5,10'],
  o: ['2,5 0,7 1,10 3.5,9.3 4,6.5 2,5'],
  p: ['0.4,5 0,14', '0.4,6.5 2.5,5 4,7 3,9.7 0.3,9.3'],
  s: ['3.5,5.3 1,5 0.7,6.8 3.2,8 3,9.8 0,9.6'],
  x: ['0,5 4,10', '4,5 0,10'],
};

/** Points along a smooth curve through the knots. */
export function curveThrough(knots: readonly Spot[], steps = 4): Spot[] {
  const knot = (i) => knots[Math.min(knots.length - 1, Math.max(0, i))];
  return Array.from({ length: (knots.length - 1) * steps + 1 }, (_, step) => {
    const [i, t] = [Math.floor(step / steps), (step % steps) / steps];
    return [0, 1].map((axis) => {
      const [a, b, c, d] = [-1, 0, 1, 2].map((offset) => knot(i + offset)[axis]);
      return b + (t * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a)))) / 2;
    });
  });
}

/** The strokes of a line of writing, leaning a little. */
export function strokesOf(text: string, [left, top]: Spot, unit: number): Spot[][] {
  return text.split('').flatMap((letter) => {
    const strokes = (LETTERS[letter] ?? []).map((stroke) =>
      stroke.split(' ').map((pair) => pair.split(',').map(Number)),
    );
    const start = left;
    left += unit * (Math.max(1.5, ...strokes.flat().map(([x]) => x)) + 1.6);
    return strokes.map((knots) =>
      curveThrough(knots.map(([x, y]) => [start + unit * (x + (10 - y) / 8), top + unit * y])),
    );
  });
}
