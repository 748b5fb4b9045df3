import {
  Extent,
  padRect,
  rectOverlap,
  roundOut,
  Signal,
  type Matrix,
  type Polyline,
  type Rect,
} from '@warpboard/editor-utils';
import { toCss, withAlpha, type PackedColor } from '../color';
import type { Blend, ShapePrimitive, TextPrimitive } from '../drawing';
import { addPrimitive, inkReach } from '../geometry/bounds';
import type { PixelBox } from '../geometry/pixel-box';
import type { Ink, Painter, Patch, PlacedImage, Surface } from '../stage/painter';
import { fillTextLines, type Context2D, type FaceFor } from '../text/canvas-text';
import { paintShape } from './shapes';
import { drawWarped } from './warp';

const Work = { shape: 3, textLine: 8, imageTriangle: 20, pixel: 1 / 500 };

/** Where canvases come from. */
export interface CanvasPlatform {
  readonly createCanvas: (width: number, height: number) => OffscreenCanvas;
  readonly faceFor?: FaceFor;
}

const BROWSER: CanvasPlatform = { createCanvas: (width, height) => new OffscreenCanvas(width, height) };

class CanvasSurface implements Surface {
  constructor(readonly context: Context2D) {}

  get width(): number {
    return this.context.canvas.width;
  }

  get height(): number {
    return this.context.canvas.height;
  }

  resize(width: number, height: number): void {
    Object.assign(this.context.canvas, { width, height });
  }

  destroy(): void {
    this.resize(0, 0);
  }
}

/** Paints with Canvas 2D: the screen where WebGL2 is missing, and the reference for the WebGL painter. */
export class CanvasPainter implements Painter {
  readonly kind = 'canvas';
  readonly wiped = new Signal();
  readonly screen: CanvasSurface;
  work = 0;
  private context: Context2D;
  private region: Rect | undefined;
  private isMasked = false;
  private layer: CanvasSurface | undefined;

  constructor(
    canvas: HTMLCanvasElement | OffscreenCanvas,
    private readonly platform = BROWSER,
  ) {
    this.context = canvas.getContext('2d') as Context2D;
    this.screen = new CanvasSurface(this.context);
    if (platform === BROWSER) canvas.addEventListener('contextrestored', () => this.wiped.emit());
  }

  resizeScreen(width: number, height: number): void {
    this.screen.resize(width, height);
  }

  createSurface(width: number, height: number): CanvasSurface {
    return new CanvasSurface(this.platform.createCanvas(width, height).getContext('2d')!);
  }

  begin(target: Surface, region: Rect, background?: PackedColor): void {
    this.flush();
    const { x, y, width, height } = (this.region = region);
    const context = (this.context = (target as CanvasSurface).context);
    context.save();
    context.beginPath();
    context.rect(x, y, width, height);
    context.clip();
    this.work += width * height * Work.pixel;
    if (background === undefined) return;
    context.fillStyle = toCss(background);
    if (background === 0) context.clearRect(x, y, width, height);
    else context.fillRect(x, y, width, height);
  }

  setMask(mask: Polyline | undefined): void {
    const { context } = this;
    if (this.isMasked) context.restore();
    this.isMasked = mask !== undefined;
    if (!mask) return;
    context.save();
    context.resetTransform();
    context.beginPath();
    for (let i = 0; i < mask.length; i += 2) context.lineTo(mask[i]!, mask[i + 1]!);
    context.clip();
  }

  drawShape(shape: ShapePrimitive, matrix: Matrix, ink: Ink): void {
    this.work += Work.shape + (shape.kind === 'path' ? shape.points.length / 2 : 0);
    if (ink.opacity === 1) return paintShape(this.context, shape, matrix, ink, this.region!);

    const bounds = padRect(addPrimitive(new Extent(), shape, matrix).toRect(), inkReach(shape, matrix) + 1);
    const area = rectOverlap(roundOut(bounds), this.region!);
    if (!area) return;
    const { x, y, width, height } = area;
    const layer = (this.layer ??= this.createSurface(width, height));
    if (layer.width < width || layer.height < height) {
      layer.resize(Math.max(width, layer.width), Math.max(height, layer.height));
    }
    layer.context.clearRect(0, 0, width, height);
    paintShape(layer.context, shape, matrix.clone().translate(-x, -y), ink, { x: 0, y: 0, width, height });
    this.faded(ink.opacity, () =>
      this.context.drawImage(layer.context.canvas, 0, 0, width, height, x, y, width, height),
    );
  }

  drawSpeck(
    { x, y, axisX, axisY, halfWidth, halfHeight }: PixelBox,
    color: PackedColor,
    inkArea: number,
  ): void {
    const { context } = this;
    const [width, height] = [Math.max(1, 2 * halfWidth), Math.max(1, 2 * halfHeight)];
    this.work++;
    context.setTransform(axisX, axisY, -axisY, axisX, x, y);
    context.fillStyle = toCss(withAlpha(color, Math.min(1, inkArea / (width * height))));
    context.fillRect(-width / 2, -height / 2, width, height);
  }

  drawText(text: TextPrimitive, matrix: Matrix, opacity: number): void {
    this.work += text.lines.length * Work.textLine;
    this.faded(opacity, () => fillTextLines(this.context, text, matrix, this.platform.faceFor));
  }

  drawImage(image: PlacedImage, opacity: number, blend: Blend): void {
    this.context.globalCompositeOperation = blend === 'normal' ? 'source-over' : blend;
    this.context.imageSmoothingQuality = 'medium';
    this.faded(opacity, () => (this.work += drawWarped(this.context, image) * Work.imageTriangle));
    this.context.globalCompositeOperation = 'source-over';
  }

  copy({ source, area, matrix }: Patch): void {
    const { context } = this;
    // Whole repeats are taken off first, since Canvas would lose far coordinates to float32.
    const x = area.x - Math.floor(area.x / source.width) * source.width;
    const y = area.y - Math.floor(area.y / source.height) * source.height;
    const origin = matrix.apply({ x: area.x - x, y: area.y - y });
    context.setTransform(matrix.a, matrix.b, matrix.c, matrix.d, origin.x, origin.y);
    context.imageSmoothingQuality = 'low';
    context.fillStyle = context.createPattern((source as CanvasSurface).context.canvas, 'repeat')!;
    context.fillRect(x, y, area.width, area.height);
  }

  flush(): void {
    if (this.region) this.context.restore();
    this.region = undefined;
  }

  destroy(): void {
    this.layer?.destroy();
  }

  private faded(opacity: number, paint: () => void): void {
    this.context.resetTransform();
    this.context.globalAlpha = opacity;
    paint();
    this.context.globalAlpha = 1;
  }
}
