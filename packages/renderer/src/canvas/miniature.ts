import { Extent, padRect, type Matrix, type Rect, type Size, type Steps } from '@warpboard/editor-utils';
import { CanvasPainter } from '.';
import type { PackedColor } from '../color';
import type { ShapePrimitive } from '../drawing';
import type { ImageCache } from '../images/image-cache';
import { Preview } from '../scene/preview';
import type { Scene } from '../scene/scene';
import type { ViewModel } from '../scene/view-model';
import { Dust } from '../stage/dust';
import type { Ink } from '../stage/painter';
import { ViewPainter } from '../stage/view-painter';

const VIEWS_PER_STEP = 2048;
const SHAPES_PER_STEP = 128;
const MIN_STROKE_RADIUS = 0.3;
/** Specks are strengthened until together they could cover this share of the picture. */
const SPECK_COVER = 0.3;
const MAX_SPECK_SIZE = 2.5;

/** Lets nothing fade out of sight, however small it has become. */
class BoldPainter extends CanvasPainter {
  override drawShape(shape: ShapePrimitive, matrix: Matrix, ink: Ink): void {
    super.drawShape(shape, matrix, { ...ink, strokeRadius: Math.max(ink.strokeRadius, MIN_STROKE_RADIUS) });
  }
}

class BoldDust extends Dust {
  private readonly minHalf: number;

  constructor(private readonly minArea: number) {
    super();
    this.minHalf = Math.sqrt(minArea) / 2;
  }

  override add(
    x: number,
    y: number,
    halfWidth: number,
    halfHeight: number,
    color: PackedColor,
    inkArea: number,
  ): void {
    super.add(
      x,
      y,
      Math.max(halfWidth, this.minHalf),
      Math.max(halfHeight, this.minHalf),
      color,
      Math.max(inkArea, this.minArea),
    );
  }
}

function canvasOf({ pixels, region: { width, height } }: Dust): OffscreenCanvas {
  const bytes = new Uint8ClampedArray(pixels.buffer);
  for (let at = 0; at < bytes.length; at += 4) {
    const alpha = bytes[at + 3]! / 255;
    if (alpha > 0) for (let channel = 0; channel < 3; channel++) bytes[at + channel]! /= alpha;
  }
  const canvas = new OffscreenCanvas(width, height);
  canvas.getContext('2d', { willReadFrequently: true })!.putImageData(new ImageData(bytes, width), 0, 0);
  return canvas;
}

/** A small picture of the whole board, painted in short steps. */
export class Miniature {
  readonly canvas = document.createElement('canvas');
  private readonly context = this.canvas.getContext('2d', { willReadFrequently: true })!;
  private readonly painter = new BoldPainter(this.canvas);
  private readonly views: ViewPainter;

  constructor(
    private readonly scene: Scene,
    images: ImageCache,
  ) {
    this.views = new ViewPainter(this.painter, new Preview(scene), images);
  }

  /** Paints at no more than `room` pixels, and returns the world rectangle shown. The board may change between steps. */
  *paint(room: Size, isDark: boolean): Steps<Rect | undefined> {
    const { painter, views, scene } = this;
    const extent = new Extent();
    for (const some of this.inSteps()) {
      for (const view of some) extent.addEdges(view, view.reach);
      yield 0;
    }
    if (extent.isEmpty) return undefined;

    const ink = extent.toRect();
    const bounds = padRect(ink, Math.max(ink.width, ink.height, 1) / 50);
    const zoom = Math.min(room.width / bounds.width, room.height / bounds.height);
    const [width, height] = [Math.ceil(bounds.width * zoom), Math.ceil(bounds.height * zoom)];
    const region = { x: 0, y: 0, width, height };
    painter.flush();
    painter.resizeScreen(width, height);
    painter.begin(painter.screen, region);
    views.isDark = isDark;
    const camera = { x: -bounds.x * zoom, y: -bounds.y * zoom, zoom };
    const dust = new BoldDust(Math.min(MAX_SPECK_SIZE ** 2, (SPECK_COVER * width * height) / scene.inkCount));
    dust.begin(region);
    for (const some of this.inSteps()) {
      const shapes: ViewModel[] = [];
      for (const view of some) {
        if (views.isSpeck(view, zoom)) views.addSpeck(dust, view, camera);
        else shapes.push(view);
      }
      for (let start = 0; start < shapes.length; start += SHAPES_PER_STEP) {
        views.paint(shapes.slice(start, start + SHAPES_PER_STEP), camera, region);
        // Canvas would put the work off, and then do it all in one long task.
        this.context.getImageData(0, 0, 1, 1);
        yield 0;
      }
      yield 0;
    }
    // Specks lie on top, so that none is lost.
    this.context.resetTransform();
    this.context.drawImage(canvasOf(dust), 0, 0);
    return { ...bounds, width: width / zoom, height: height / zoom };
  }

  private *inSteps(): Generator<ViewModel[]> {
    const all = this.scene.rank();
    for (let start = 0; start < all.length; start += VIEWS_PER_STEP) {
      this.scene.refresh();
      yield all.slice(start, start + VIEWS_PER_STEP).filter((view) => this.scene.shows(view));
    }
  }
}
