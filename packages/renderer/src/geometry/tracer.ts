import type { Point } from '@warpboard/editor-utils';
import type { Contour } from '../drawing';
import { straightControls } from './cubic';

/** An arc is cut at these angles. That puts a point at each of its extremes, and keeps it within 5 millionths of true. */
const EIGHTH_TURN = Math.PI / 4;
const SAME_ANGLE = 1e-9;
const SAME_PLACE = 1e-9;

/** Builds a contour from lines and arcs. Each begins where the last one ended. */
export class Tracer {
  private readonly points: number[] = [];
  private readonly controls: number[] = [];

  lineTo(x: number, y: number): this {
    if (this.isAt(x, y)) return this;
    const { points } = this;
    if (points.length > 0) this.controls.push(...straightControls(points.at(-2)!, points.at(-1)!, x, y));
    points.push(x, y);
    return this;
  }

  /** Clockwise on screen between two angles, after a line to its start. */
  arc({ x, y }: Point, radiusX: number, radiusY: number, from: number, to: number): this {
    this.lineTo(x + radiusX * Math.cos(from), y + radiusY * Math.sin(from));
    for (let start = from; start < to - SAME_ANGLE;) {
      const end = Math.min(to, (Math.floor(start / EIGHTH_TURN + SAME_ANGLE) + 1) * EIGHTH_TURN);
      const handle = (4 / 3) * Math.tan((end - start) / 4);
      this.controls.push(
        x + radiusX * (Math.cos(start) - handle * Math.sin(start)),
        y + radiusY * (Math.sin(start) + handle * Math.cos(start)),
        x + radiusX * (Math.cos(end) + handle * Math.sin(end)),
        y + radiusY * (Math.sin(end) - handle * Math.cos(end)),
      );
      this.points.push(x + radiusX * Math.cos(end), y + radiusY * Math.sin(end));
      start = end;
    }
    return this;
  }

  open(): Contour {
    return { points: this.points, controls: this.controls };
  }

  close(): Contour {
    this.lineTo(this.points[0]!, this.points[1]!);
    const points = this.points.length > 2 ? this.points.slice(0, -2) : this.points;
    return { points, controls: this.controls, closed: true };
  }

  private isAt(x: number, y: number): boolean {
    const gap = Math.abs(x - this.points.at(-2)!) + Math.abs(y - this.points.at(-1)!);
    return gap <= SAME_PLACE * (1 + Math.abs(x) + Math.abs(y));
  }
}
