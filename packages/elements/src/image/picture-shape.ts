import type { Element } from '@warpboard/editor';
import {
  clamp,
  locateOnGrid,
  locateOnSurface,
  perspective,
  pointInRect,
  sampleGrid,
  tiltProjection,
  type Grid,
  type Point,
  type Projection,
  type Size,
  type Surface,
} from '@warpboard/editor-utils';
import type { PictureProps } from './props';
import { DEFAULT_CELLS, flatWarp, surfaceOf, type Warp } from './warp';

const SMOOTH_CELLS = { least: 32, perKnot: 3, most: 62 };
export const MIDDLE: Point = { x: 0.5, y: 0.5 };

/** Where each place of a picture shows in its element's own space: cropped, then warped, tilted and stretched. */
export class PictureShape {
  /** The box before the stretch, which is the space of the warp's points. */
  readonly size: Size;
  readonly warp: Warp;
  /** The warp alone, over the cropped picture. */
  readonly surface: Surface;
  private readonly projection: Projection | undefined;

  constructor(readonly element: Element<PictureProps>) {
    const { warp, tilt, stretch } = element.props;
    this.size = { width: element.width / stretch.x, height: element.height / stretch.y };
    this.warp = warp ?? flatWarp(this.size);
    this.surface = surfaceOf(this.warp);
    const { x, y } = tilt?.pivot ?? MIDDLE;
    this.projection = tilt && tiltProjection(tilt, { x: x * this.size.width, y: y * this.size.height });
  }

  /** Over the cropped picture. */
  readonly at: Surface = (u, v) => this.fromWarp(this.surface(u, v));

  /** The triangles that are painted. Perspective is exact with a single cell. */
  get grid(): Grid {
    const { warp } = this;
    if (warp.mode === 'perspective') return this.gridOf(1, 1);
    if (warp.mode === 'bilinear') return this.wireframe;
    const cells = (knots: readonly number[] = []): number =>
      clamp(SMOOTH_CELLS.perKnot * (knots.length - 1), SMOOTH_CELLS.least, SMOOTH_CELLS.most);
    const lattice = [warp.mode === 'puppet' ? warp.base : warp].find((shape) => shape.mode === 'mesh');
    return this.gridOf(cells(lattice?.us), cells(lattice?.vs));
  }

  /** The triangles that are shown on request. */
  get wireframe(): Grid {
    const { warp } = this;
    if (warp.mode === 'bilinear')
      return this.gridOf(warp.columns ?? DEFAULT_CELLS, warp.rows ?? DEFAULT_CELLS);
    const cells = warp.mode === 'perspective' ? DEFAULT_CELLS : SMOOTH_CELLS.least / 2;
    return this.gridOf(cells, cells);
  }

  /** From the space of the warp's points to the element's own. */
  fromWarp(point: Point): Point {
    const { x, y } = this.projection?.apply(point) ?? point;
    const { stretch } = this.element.props;
    return { x: x * stretch.x, y: y * stretch.y };
  }

  /** Nothing for a point beyond a tilted picture's horizon. */
  toWarp({ x, y }: Point): Point | undefined {
    const { stretch } = this.element.props;
    const point = { x: x / stretch.x, y: y / stretch.y };
    return this.projection ? this.projection.applyInverse(point) : point;
  }

  /** Where a place, in fractions of the whole picture, shows. */
  pointOf({ x, y }: Point): Point {
    const { crop } = this.element.props;
    return this.at((x - crop.x) / crop.width, (y - crop.y) / crop.height);
  }

  /** The place that shows at a point, in fractions of the cropped picture. */
  locate(point: Point): Point | undefined {
    const near = locateOnGrid(this.grid, point);
    return near && locateOnSurface(this.at, point, near);
  }

  /** The same in fractions of the whole picture. */
  placeAt(point: Point): Point | undefined {
    const place = this.locate(point);
    return place && pointInRect(this.element.props.crop, place.x, place.y);
  }

  private gridOf(columns: number, rows: number): Grid {
    const { warp, projection, surface } = this;
    const plane = warp.mode === 'perspective' ? perspective(warp.corners) : undefined;
    const depth = (u: number, v: number): number =>
      (plane?.depth(u, v) ?? 1) * (projection?.apply(surface(u, v)).depth ?? 1);
    return sampleGrid(columns, rows, this.at, plane || projection ? depth : undefined);
  }
}
