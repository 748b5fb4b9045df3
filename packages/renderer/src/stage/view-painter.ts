import type { AssetHash, Id } from '@warpboard/document';
import { clipPolygon, gridOutline, Matrix, padRect, type Polyline, type Rect } from '@warpboard/editor-utils';
import { alphaOf, packColor } from '../color';
import {
  bodyOf,
  placeholder,
  type Drawing,
  type ImagePrimitive,
  type Paint,
  type PathPrimitive,
  type Primitive,
  type ShapePrimitive,
  type TextPrimitive,
} from '../drawing';
import type { ImageCache } from '../images/image-cache';
import { placeImage } from '../images/place-image';
import { Flag } from '../scene/flags';
import { maskOf } from '../scene/mask';
import type { Preview } from '../scene/preview';
import type { ViewModel } from '../scene/view-model';
import { paintTextAsBars } from '../text/bars';
import type { Camera } from '../viewport';
import { darkened } from './darkened';
import { Dust } from './dust';
import { dustHairline, hairlineOf } from './hairlines';
import { inkOf, type Painter } from './painter';
import { sift } from './sieve';
import { paintShapeAsSpeck } from './specks';
import { isTiny, SpeckMeasurer } from './view-specks';

const LOADING: Paint = { fill: '#80808026', strokeWidth: 0 };
const OUTLINE_PIXELS = 1.25;
/** Anything smaller on screen would be hidden by its own selection outline, so it is tinted instead. */
const TINT_BELOW_PIXELS = 5;
/** The share of a selected speck that the accent covers. */
const TINT = 0.45;
/** A layer of dust costs as much as one speck for each of so many pixels. */
const PIXELS_PER_SPECK = 150;
const MIN_DUST = 16;
const MAX_DUST_ROUNDS = 3;

/** Hands view-models to a painter, primitive by primitive. */
export class ViewPainter {
  private accent = '#000';
  private packedAccent = 0;
  pixelRatio = 1;
  isDark = false;
  private failures = 0;
  private readonly measurer = new SpeckMeasurer();
  private readonly dust = new Dust();
  private readonly singly: Pick<Dust, 'add'> = {
    add: (x, y, halfWidth, halfHeight, color, inkArea) =>
      this.painter.drawSpeck({ x, y, axisX: 1, axisY: 0, halfWidth, halfHeight }, color, inkArea),
  };
  private readonly matrix = new Matrix();
  private readonly awaiting = new Map<AssetHash, Set<Id>>();

  constructor(
    private readonly painter: Painter,
    private readonly preview: Preview,
    private readonly images: ImageCache,
  ) {
    images.loaded.listen((asset) => {
      for (const id of this.awaiting.get(asset) ?? []) {
        const view = preview.scene.get(id);
        if (view) preview.scene.repaint([view]);
      }
      this.awaiting.delete(asset);
    });
  }

  setAccent(color: string): void {
    this.accent = color;
    this.packedAccent = packColor(color);
  }

  /** `region` is the one that the painter has begun. Without a backdrop there is nothing to blend with. */
  paint(views: readonly ViewModel[], camera: Camera, region: Rect, hasBackdrop = true): void {
    const isDust = (view: ViewModel): boolean =>
      this.isSpeck(view, camera.zoom) || this.isHairline(view, camera.zoom);
    const outlined: ViewModel[] = [];
    const enough = Math.max(MIN_DUST, (region.width * region.height) / PIXELS_PER_SPECK);
    let waiting = views;
    for (
      let rounds = 0;
      rounds < MAX_DUST_ROUNDS && waiting.length >= MIN_DUST && this.painter.drawDust;
      rounds++
    ) {
      const round = sift(waiting, isDust, camera, region);
      const count = speckCountOf(round.specks, camera.zoom);
      if (count >= enough) this.paintDust(round.specks, count, camera, region);
      else this.paintEach(round.specks, camera, region, hasBackdrop, outlined);
      this.paintEach(round.shapes, camera, region, hasBackdrop, outlined);
      ({ waiting } = round);
    }
    this.paintEach(waiting, camera, region, hasBackdrop, outlined);

    for (const view of outlined) {
      const matrix = this.place(view, camera);
      const pixels = this.outlinePixels(view, camera.zoom);
      const paint = { stroke: this.accent, strokeWidth: pixels / (matrix.meanScale || 1) };
      this.paintShape(silhouette(bodyOf(view.drawing)!, paint), 1);
    }
  }

  /** Whether the whole element is painted as one speck. */
  isSpeck(view: ViewModel, zoom: number): boolean {
    return isTiny(view, zoom) && this.isPaintedWhole(view) && this.measurer.measure(view, this.isDark);
  }

  /** Adds an element for which `isSpeck` holds. */
  addSpeck(target: Pick<Dust, 'add'>, view: ViewModel, { x, y, zoom }: Camera): void {
    const { minX, minY, maxX, maxY, reach } = view;
    const halfWidth = ((maxX - minX) / 2 + reach) * zoom;
    const halfHeight = ((maxY - minY) / 2 + reach) * zoom;
    const isTinted = this.isOutlined(view);
    const area = 4 * halfWidth * halfHeight;
    const ink = isTinted ? TINT * area : Math.min(area, view.inkArea * zoom * zoom) * view.opacity;
    const color = isTinted ? this.packedAccent : view.speckColor;
    target.add(
      ((minX + maxX) / 2) * zoom + x,
      ((minY + maxY) / 2) * zoom + y,
      halfWidth,
      halfHeight,
      color,
      ink,
    );
  }

  private isOutlined(view: ViewModel): boolean {
    return this.preview.outlinesSelection && view.inherits(Flag.selected);
  }

  private paintDust(specks: readonly ViewModel[], count: number, camera: Camera, region: Rect): void {
    this.dust.begin(region);
    for (const view of specks) {
      if (isTiny(view, camera.zoom)) this.addSpeck(this.dust, view, camera);
      else this.addHairline(this.dust, view, camera);
    }
    this.painter.drawDust!(this.dust, count);
  }

  private addHairline(target: Pick<Dust, 'add'>, view: ViewModel, camera: Camera): void {
    const path = view.drawing[0] as PathPrimitive;
    const matrix = this.place(view, camera);
    if (this.isOutlined(view))
      return dustHairline(
        target,
        { ...path, widths: undefined },
        matrix,
        this.packedAccent,
        this.outlinePixels(view, camera.zoom),
      );
    const { stroke, strokeRadius } = inkOf(
      this.isDark ? (darkened(path) as PathPrimitive) : path,
      matrix,
      view.opacity,
    );
    dustHairline(target, path, matrix, stroke, 2 * strokeRadius * alphaOf(stroke));
  }

  private isHairline(view: ViewModel, zoom: number): boolean {
    return !isTiny(view, zoom) && !!hairlineOf(view, zoom) && this.isPaintedWhole(view);
  }

  private isPaintedWhole(view: ViewModel): boolean {
    const { standIns } = this.preview;
    return (standIns.size === 0 || !standIns.has(view)) && !(view.parent && maskOf(view));
  }

  /** Thinner on small things, so that a selected crowd keeps its texture. */
  private outlinePixels(view: ViewModel, zoom: number): number {
    return Math.min(
      OUTLINE_PIXELS * this.pixelRatio,
      (Math.max(view.maxX - view.minX, view.maxY - view.minY) * zoom) / 6,
    );
  }

  private paintEach(
    views: readonly ViewModel[],
    camera: Camera,
    region: Rect,
    hasBackdrop: boolean,
    outlined: ViewModel[],
  ): void {
    const tintBelow = TINT_BELOW_PIXELS / camera.zoom;
    for (const view of views) {
      if (this.isSpeck(view, camera.zoom)) {
        this.addSpeck(this.singly, view, camera);
        continue;
      }
      // Also where there are too few for dust, or the picture would depend on how it was cut into regions.
      if (this.isHairline(view, camera.zoom)) {
        this.addHairline(this.singly, view, camera);
        continue;
      }
      if (this.isOutlined(view)) {
        outlined.push(view);
        if (view.maxX - view.minX < tintBelow && view.maxY - view.minY < tintBelow) continue;
      }
      const mask = view.parent && maskOf(view);
      if (mask) this.painter.setMask(pixelsOf(mask, camera, region));
      this.place(view, camera);
      try {
        this.paintDrawing(view, this.preview.standIns.get(view) ?? view.drawing, region, hasBackdrop);
      } catch (error) {
        if (this.failures++ === 0) console.warn(`Element ${view.id} cannot be painted.`, error);
        this.paintDrawing(view, placeholder(view.record), region, hasBackdrop);
      }
      if (mask) this.painter.setMask(undefined);
    }
  }

  private paintDrawing(view: ViewModel, drawing: Drawing, region: Rect, hasBackdrop: boolean): void {
    const { opacity } = view;
    for (const drawn of drawing) {
      const primitive = this.isDark ? darkened(drawn) : drawn;
      if (primitive.kind === 'text' && view.flags & Flag.concealed) continue;
      if (primitive.kind === 'text') this.paintText(primitive, opacity);
      else if (primitive.kind === 'image') this.paintImage(view, primitive, region, hasBackdrop);
      else this.paintShape(primitive, opacity);
    }
  }

  private place(view: ViewModel, { x, y, zoom }: Camera): Matrix {
    return this.matrix.load(view.transform).scale(zoom).translate(x, y);
  }

  private paintShape(shape: ShapePrimitive, opacity: number): void {
    const { painter, matrix } = this;
    const ink = inkOf(shape, matrix, opacity);
    if (ink.fill === 0 && ink.stroke === 0) return;
    if (!paintShapeAsSpeck(painter, shape, matrix, ink)) painter.drawShape(shape, matrix, ink);
  }

  private paintText(text: TextPrimitive, opacity: number): void {
    const { painter, matrix } = this;
    if (!paintTextAsBars(painter, text, matrix, opacity)) painter.drawText(text, matrix, opacity);
  }

  private paintImage(view: ViewModel, image: ImagePrimitive, region: Rect, hasBackdrop: boolean): void {
    const { parts, isBest } = placeImage(image, this.matrix, region, this.images);
    if (!isBest) this.awaiting.set(image.asset, (this.awaiting.get(image.asset) ?? new Set()).add(view.id));
    if (!parts) this.paintShape(silhouette(image, LOADING), view.opacity);
    for (const part of parts ?? [])
      this.painter.drawImage(part, view.opacity, hasBackdrop ? image.blend : 'normal');
  }
}

/** A hairline counts for a speck every few points. */
function speckCountOf(views: readonly ViewModel[], zoom: number): number {
  let count = 0;
  for (const view of views)
    count += isTiny(view, zoom) ? 1 : (view.drawing[0] as PathPrimitive).points.length / 8;
  return count;
}

/** Far corners are cut off, since Canvas keeps coordinates as float32. */
function pixelsOf(polygon: Polyline, { x, y, zoom }: Camera, region: Rect): Polyline {
  return clipPolygon(
    new Matrix(zoom, 0, 0, zoom, x, y).applyToFlat<number[]>(polygon, []),
    padRect(region, 1),
  );
}

/** The primitive's outline, in another paint. */
function silhouette(primitive: Primitive, { fill, stroke, strokeWidth }: Paint): ShapePrimitive {
  if (primitive.kind === 'image') {
    return { kind: 'path', points: gridOutline(primitive.grid), closed: true, fill, stroke, strokeWidth };
  }
  if (primitive.kind === 'path') {
    const { kind, points, controls, closed, smooth } = primitive;
    return { kind, points, controls, closed, smooth, fill, stroke, strokeWidth };
  }
  const { kind, x, y, width, height } = primitive;
  return { kind: kind === 'text' ? 'box' : kind, x, y, width, height, fill, stroke, strokeWidth };
}
