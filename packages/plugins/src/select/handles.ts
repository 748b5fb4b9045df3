import type { Editor, Frame, Handle, PointerInput } from '@warpboard/editor';
import {
  add,
  distance,
  distanceToSegment,
  pointInRect,
  polar,
  polygonContains,
  toFlat,
  transformedCorners,
  type Point,
  type Quad,
} from '@warpboard/editor-utils';
import { HANDLE_REACH } from './grips';

/** Each resize handle's place, as fractions of the box. */
export const GRIPS = {
  'top-left': { u: 0, v: 0 },
  'top-right': { u: 1, v: 0 },
  'bottom-right': { u: 1, v: 1 },
  'bottom-left': { u: 0, v: 1 },
  top: { u: 0.5, v: 0 },
  right: { u: 1, v: 0.5 },
  bottom: { u: 0.5, v: 1 },
  left: { u: 0, v: 0.5 },
} as const;

export type GripName = keyof typeof GRIPS;
export type HandleName = GripName | 'rotate';

export const SIDES = ['top', 'right', 'bottom', 'left'] as const;
export type SideName = (typeof SIDES)[number];
/** Handles outside the box stand in rings, this far apart. */
const RING_PIXELS = { mouse: 22, pen: 24, touch: 36 };
const RESIZE_CURSORS = ['ew-resize', 'nwse-resize', 'ns-resize', 'nesw-resize'];

/** A selection's box as it stands on screen. */
export class ScreenFrame {
  readonly corners: Quad;
  readonly rotation: number;
  readonly width: number;
  readonly height: number;
  private readonly ringPixels: number;
  private readonly at: (u: number, v: number) => Point;

  /** `rotateRing` is 2 where other handles take up the first. */
  constructor(
    { box, matrix }: Frame,
    { viewport, input }: Editor,
    private readonly rotateRing = 1,
  ) {
    this.ringPixels = RING_PIXELS[input.device];
    const toScreen = viewport.matrix.append(matrix);
    this.corners = transformedCorners(box, toScreen);
    this.rotation = Math.atan2(matrix.b, matrix.a);
    this.width = distance(this.corners[0], this.corners[1]);
    this.height = distance(this.corners[0], this.corners[3]);
    this.at = (u, v) => toScreen.apply(pointInRect(box, u, v));
  }

  get handles(): (Handle & { name: HandleName })[] {
    const grips = Object.entries(GRIPS).map(([name, { u, v }]) => ({
      name: name as GripName,
      ...this.at(u, v),
    }));
    return [...grips, { name: 'rotate', ...this.rotateHandle }];
  }

  get rotateHandle(): Point {
    return this.outside('top', this.rotateRing);
  }

  outside(side: SideName, ring = 1): Point {
    const heading = this.rotation + ((SIDES.indexOf(side) - 1) * Math.PI) / 2;
    return add(this.positionOf(side), polar(heading, ring * this.ringPixels));
  }

  /** On a flat box corners coincide, and these two are the ones that move a line's ends. */
  get cornerGrips(): GripName[] {
    const isFlat = Math.min(this.width, this.height) < 1e-6;
    return isFlat ? ['bottom-right', 'top-left'] : ['bottom-right', 'top-left', 'top-right', 'bottom-left'];
  }

  positionOf(name: GripName): Point {
    return this.at(GRIPS[name].u, GRIPS[name].v);
  }

  contains(point: Point): boolean {
    return polygonContains(toFlat(this.corners), point);
  }

  handleAt({ point, device }: PointerInput): HandleName | undefined {
    const reach = HANDLE_REACH[device];
    if (distance(point, this.rotateHandle) <= reach + 2) return 'rotate';
    // Inside a small box the handles give way, or it could not be dragged.
    const limit = (size: number): number => (this.contains(point) ? Math.min(reach, size / 4) : reach);
    const gapTo = (name: GripName): number => distance(point, this.positionOf(name));
    const corner = this.cornerGrips.reduce((best, name) => (gapTo(name) < gapTo(best) ? name : best));
    if (gapTo(corner) <= limit(Math.max(this.width, this.height))) return corner;

    return SIDES.find((_, i) => {
      const [from, to] = [this.corners[i]!, this.corners[(i + 1) % 4]!];
      const depth = i % 2 === 0 ? this.height : this.width;
      return depth >= reach && distanceToSegment(point, from.x, from.y, to.x, to.y) <= limit(depth) * 0.6;
    });
  }

  cursorOf(name: HandleName): string {
    if (name === 'rotate') return 'grab';
    const direction = Math.atan2(GRIPS[name].v - 0.5, GRIPS[name].u - 0.5) + this.rotation;
    return RESIZE_CURSORS.at(Math.round(direction / (Math.PI / 4)) % 4)!;
  }
}
