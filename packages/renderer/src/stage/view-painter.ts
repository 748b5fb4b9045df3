import type { AssetHash, Id } from '@warpboard/document';
import { clipPolygon, gridOutline, Matrix, padRect, type Polyline, type Rect } from '@warpboard/editor-utils';
import { inDark } from '../dark';
import {
  bodyOf,
  placeholder,
  type Drawing,
  type ImagePrimitive,
  type Paint,
  type Primitive,
  type ShapePrimitive,
  type TextPrimitive,
} from '../drawing';
import type { ImageCache } from '../images/image-cache';
import { placeImage } from '../images/place-image';
import { maskOf } from '../scene/mask';
import type { Preview } from '../scene/preview';
import { Flag, type ViewModel } from '../scene/view-model';
import { paintTextAsBars } from '../text/bars';
import type { Camera } from '../viewport';
import { inkOf, type Painter } from './painter';
import { paintShapeAsSpeck } from './specks';

const LOADING: Paint = { fill: '#80808026', strokeWidth: 0 };
const OUTLINE_PIXELS = 1.25;
/** Anything smaller on screen would be hidden by its own selection outline, so it is tinted instead. */
const TINT_BELOW_PIXELS = 5;

/** Hands view-models to a painter, primitive by primitive. */
export class ViewPainter {
  accent = '#000';
  pixelRatio = 1;
  isDark = false;
  private failures = 0;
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

  /** `region` is the one that the painter has begun. Without a backdrop there is nothing to blend with. */
  paint(views: readonly ViewModel[], camera: Camera, region: Rect, hasBackdrop = true): void {
    const outlined: ViewModel[] = [];
    const tintBelow = TINT_BELOW_PIXELS / camera.zoom;
    for (const view of views) {
      if (this.preview.outlinesSelection && view.inherits(Flag.selected)) {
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

    for (const view of outlined) {
      const matrix = this.place(view, camera);
      const size = Math.max(view.maxX - view.minX, view.maxY - view.minY) * camera.zoom;
      // Thinner on small things, so that a selected crowd keeps its texture.
      const pixels = Math.min(OUTLINE_PIXELS * this.pixelRatio, size / 6);
      const paint = { stroke: this.accent, strokeWidth: pixels / (matrix.meanScale || 1) };
      this.paintShape(silhouette(bodyOf(view.drawing)!, paint), 1);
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

/** Far corners are cut off, since Canvas keeps coordinates as float32. */
function pixelsOf(polygon: Polyline, { x, y, zoom }: Camera, region: Rect): Polyline {
  return clipPolygon(
    new Matrix(zoom, 0, 0, zoom, x, y).applyToFlat<number[]>(polygon, []),
    padRect(region, 1),
  );
}

/** What is worked out for dashes and wobble is kept by primitive, so these keep their identity. */
const darkPatterned = new WeakMap<Primitive, Primitive>();

function darkened(primitive: Primitive): Primitive {
  const isShadow = primitive.kind === 'box' && primitive.ornament;
  if (primitive.kind === 'image' || isShadow) return primitive;
  if (primitive.kind === 'text') return { ...primitive, color: inDark(primitive.color) };
  const { fill, stroke } = primitive;
  const dark = darkPatterned.get(primitive) ?? {
    ...primitive,
    fill: fill && inDark(fill),
    stroke: stroke && inDark(stroke),
  };
  if (primitive.dash || primitive.handDrawn) darkPatterned.set(primitive, dark);
  return dark;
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
