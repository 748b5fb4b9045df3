import { distance, type Point } from '@warpboard/editor-utils';

export interface Sample extends Point {
  readonly pressure: number;
}

interface RawSample extends Sample {
  /** How far along the run it lies. */
  readonly along: number;
}

/** A stroke's samples, each smoothed with those within `reach` of it. Only the last few are ever worked out again. */
export class Trail {
  /** The points that no later sample can move. */
  readonly settled: Sample[] = [];
  /** The samples since the last corner. */
  private run: RawSample[];
  private settledInRun = 0;

  constructor(
    start: Sample,
    private readonly reach: number,
  ) {
    this.run = [{ ...start, along: 0 }];
  }

  get last(): Sample {
    return this.run.at(-1)!;
  }

  /** The points after those that are settled. */
  get unsettled(): Sample[] {
    return this.run.slice(this.settledInRun).map((_, i) => this.smoothed(this.settledInRun + i));
  }

  add(sample: Sample): void {
    const { run } = this;
    const last = run.at(-1)!;
    const along = last.along + distance(sample, last);
    // A stylus that presses harder without moving makes a larger dot.
    if (along === last.along)
      run[run.length - 1] = { ...last, pressure: Math.max(last.pressure, sample.pressure) };
    else run.push({ ...sample, along });
    while (run[this.settledInRun]!.along < along - this.reach)
      this.settled.push(this.smoothed(this.settledInRun++));
  }

  /** Goes straight to a point, with a corner at each end: a smooth path has one where a point is repeated. */
  leapTo(sample: Sample): void {
    const corner = this.run.length > 1 ? [this.last] : [];
    this.settled.push(...this.unsettled, ...corner, sample);
    this.run = [{ ...sample, along: 0 }];
    this.settledInRun = 0;
  }

  /** A weighted mean, narrowing to nothing at the ends of the run so that they stay put. */
  private smoothed(index: number): Sample {
    const { run } = this;
    const centre = run[index]!;
    const width = Math.min(this.reach, centre.along, run.at(-1)!.along - centre.along);
    const sum = { x: 0, y: 0, pressure: centre.pressure, weight: 1 };
    for (const direction of [-1, 1]) {
      for (let i = index + direction; run[i]; i += direction) {
        const { x, y, pressure, along } = run[i]!;
        const weight = 1 - Math.abs(along - centre.along) / width;
        if (!(weight > 0)) break;
        sum.x += (x - centre.x) * weight;
        sum.y += (y - centre.y) * weight;
        sum.pressure += pressure * weight;
        sum.weight += weight;
      }
    }
    const pressure = Math.round((100 * sum.pressure) / sum.weight) / 100;
    return { x: centre.x + sum.x / sum.weight, y: centre.y + sum.y / sum.weight, pressure };
  }
}
