import type { PathSink } from '@warpboard/renderer/exporting';

/** A cubic follows this much of a circle to within 0.2% of its radius. */
const MAX_ARC = (2 * Math.PI) / 3;

/** How a format spells the steps of a path, given their numbers. */
export interface PathSyntax {
  move(point: string): string;
  line(point: string): string;
  curve(points: string): string;
  readonly close: string;
}

/** Writes numbers with two decimals, or more on a page so small that it will be enlarged. */
export function roundingFor(side: number): (value: number) => number {
  const factor = side < 10 ? 1e5 : side < 200 ? 1e3 : 100;
  return (value) => Math.round(value * factor) / factor;
}

/** For the factors of a matrix. */
export const precise = (value: number): number => Math.round(value * 1e6) / 1e6;

/** Builds a path as text. */
export class PathData implements PathSink {
  private text = '';

  constructor(
    private readonly syntax: PathSyntax,
    readonly round: (value: number) => number,
  ) {}

  moveTo(x: number, y: number): void {
    this.text += this.syntax.move(this.point(x, y));
  }

  lineTo(x: number, y: number): void {
    this.text += this.syntax.line(this.point(x, y));
  }

  curveTo(x1: number, y1: number, x2: number, y2: number, x: number, y: number): void {
    this.text += this.syntax.curve(`${this.point(x1, y1)} ${this.point(x2, y2)} ${this.point(x, y)}`);
  }

  /** Clockwise on the page. */
  arc(x: number, y: number, radius: number, from: number, to: number): void {
    const count = Math.ceil((to - from) / MAX_ARC);
    const turn = (to - from) / count;
    const handle = (4 / 3) * Math.tan(turn / 4);
    let [u, v] = [radius * Math.cos(from), radius * Math.sin(from)];
    this.lineTo(x + u, y + v);
    for (let i = 1; i <= count; i++) {
      const [x1, y1] = [x + u - handle * v, y + v + handle * u];
      [u, v] = [radius * Math.cos(from + i * turn), radius * Math.sin(from + i * turn)];
      this.curveTo(x1, y1, x + u + handle * v, y + v - handle * u, x + u, y + v);
    }
  }

  closePath(): void {
    this.text += this.syntax.close;
  }

  /** What has been traced since the last call. */
  take(): string {
    const { text } = this;
    this.text = '';
    return text;
  }

  private point(x: number, y: number): string {
    return `${this.round(x)} ${this.round(y)}`;
  }
}
