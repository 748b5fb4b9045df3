import { clamp, Matrix, rectCentre, Signal, type Point, type Rect } from '@warpboard/editor-utils';

/** viewport = world * zoom + (x, y) */
export interface Camera extends Point {
  readonly zoom: number;
}

export interface Padding {
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
  readonly left: number;
}

export interface FitOptions {
  /** Pixels to keep clear at each side; the viewport's own padding by default. */
  readonly padding?: Partial<Padding>;
  /** The share of the remaining room to leave empty. */
  readonly paddingRatio?: number;
  readonly maxZoom?: number;
}

/** The camera, and the window that it looks through. */
export class Viewport implements Camera {
  readonly changed = new Signal();
  limit = { minZoom: 0.001, maxZoom: 256 };
  padding: Padding = { top: 0, right: 0, bottom: 0, left: 0 };
  width = 0;
  height = 0;
  /** A new object whenever the camera has moved. */
  camera: Camera = { x: 0, y: 0, zoom: 1 };

  get x(): number {
    return this.camera.x;
  }

  get y(): number {
    return this.camera.y;
  }

  get zoom(): number {
    return this.camera.zoom;
  }

  get centre(): Point {
    return { x: this.width / 2, y: this.height / 2 };
  }

  /** From world to viewport. */
  get matrix(): Matrix {
    return new Matrix(this.zoom, 0, 0, this.zoom, this.x, this.y);
  }

  get visibleRect(): Rect {
    return {
      ...this.getLocalPoint({ x: 0, y: 0 }),
      width: this.width / this.zoom,
      height: this.height / this.zoom,
    };
  }

  resize(width: number, height: number): void {
    this.width = width;
    this.height = height;
    this.changed.emit();
  }

  setCamera({ x, y, zoom }: Camera): void {
    if (![x, y, zoom].every(Number.isFinite))
      throw new Error("The camera's x, y and zoom must be finite numbers.");
    const limited = this.limitZoom(zoom);
    if (x === this.x && y === this.y && limited === this.zoom) return;
    this.camera = { x, y, zoom: limited };
    this.changed.emit();
  }

  setPosition(x: number, y: number): void {
    this.setCamera({ x, y, zoom: this.zoom });
  }

  translate(x: number, y: number): void {
    this.setPosition(this.x + x, this.y + y);
  }

  /** The world point under `about`, a viewport point, stays there. */
  setZoom(zoom: number, about: Point = this.centre): void {
    this.setCamera(this.cameraZoomedTo(zoom, about));
  }

  cameraZoomedTo(zoom: number, about: Point): Camera {
    const limited = this.limitZoom(zoom);
    return limited === this.zoom ? this.camera : cameraShowing(this.getLocalPoint(about), about, limited);
  }

  /** The camera that fits and centres a world rectangle. */
  cameraFitting(
    rect: Rect,
    { padding = {}, paddingRatio = 0.1, maxZoom = Infinity }: FitOptions = {},
  ): Camera {
    if (![rect.x, rect.y, rect.width, rect.height].every(Number.isFinite))
      throw new Error("The rectangle's x, y, width and height must be finite numbers.");
    const side = (name: keyof Padding): number => padding[name] ?? this.padding[name];
    const [top, right, bottom, left] = [side('top'), side('right'), side('bottom'), side('left')];
    const width = Math.max(1, this.width - left - right);
    const height = Math.max(1, this.height - top - bottom);
    const fit = Math.min(width / Math.abs(rect.width), height / Math.abs(rect.height)) * (1 - paddingRatio);
    const zoom = this.limitZoom(Math.min(fit, maxZoom));
    return cameraShowing(rectCentre(rect), rectCentre({ x: left, y: top, width, height }), zoom);
  }

  /** From viewport to world. */
  getLocalPoint({ x, y }: Point): Point {
    return { x: (x - this.x) / this.zoom, y: (y - this.y) / this.zoom };
  }

  /** From world to viewport. */
  getGlobalPoint({ x, y }: Point): Point {
    return { x: x * this.zoom + this.x, y: y * this.zoom + this.y };
  }

  private limitZoom(zoom: number): number {
    return clamp(zoom, this.limit.minZoom, this.limit.maxZoom);
  }
}

/** The camera that shows a world point at a viewport point. */
export function cameraShowing(world: Point, at: Point, zoom: number): Camera {
  return { x: at.x - world.x * zoom, y: at.y - world.y * zoom, zoom };
}
