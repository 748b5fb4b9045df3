/**
 * The natural cubic spline through values at rising knots, straight beyond its ends. It is the only
 * such curve, so a knot added on it leaves it exactly as it was.
 */
export function spline(knots: readonly number[], values: readonly number[]): (t: number) => number {
  const last = knots.length - 1;
  const gap = (i: number): number => knots[i + 1]! - knots[i]!;
  const slope = (i: number): number => (values[i + 1]! - values[i]!) / gap(i);

  // The second derivatives solve a tridiagonal system: eliminate forwards, then substitute back.
  const bends = knots.map(() => 0);
  const coupling = knots.map(() => 0);
  for (let i = 1; i < last; i++) {
    const pivot = 2 * (gap(i - 1) + gap(i)) - gap(i - 1) * coupling[i - 1]!;
    coupling[i] = gap(i) / pivot;
    bends[i] = (6 * (slope(i) - slope(i - 1)) - gap(i - 1) * bends[i - 1]!) / pivot;
  }
  for (let i = last - 1; i > 0; i--) bends[i]! -= coupling[i]! * bends[i + 1]!;

  return (t) => {
    let i = 0;
    while (i < last - 1 && t > knots[i + 1]!) i++;
    const share = (t - knots[i]!) / gap(i);
    const bow = (s: number): number => (s < 0 ? -s : s > 1 ? 2 * (s - 1) : s * s * s - s);
    const sag = ((bow(1 - share) * bends[i]! + bow(share) * bends[i + 1]!) * gap(i) ** 2) / 6;
    return values[i]! + (values[i + 1]! - values[i]!) * share + sag;
  };
}
