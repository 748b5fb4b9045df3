import {
  Extent,
  padRect,
  rectCorners,
  rectOverlap,
  roundOut,
  Signal,
  Matrix,
  type Point,
  type Polyline,
  type Rect,
} from '@warpboard/editor-utils';
import { TextureSource, type WebGLRenderer } from 'pixi.js';
import type { PackedColor } from '../color';
import type { Blend, ShapePrimitive, TextPrimitive } from '../drawing';
import { addPrimitive, inkReach } from '../geometry/bounds';
import type { PixelBox } from '../geometry/pixel-box';
import type { ImageCache } from '../images/image-cache';
import type { Dust } from '../stage/dust';
import {
  IMAGE_VERTEX,
  type Ink,
  type Painter,
  type Patch,
  type PlacedImage,
  type Surface,
} from '../stage/painter';
import { Batch, Kind } from './batch';
import { addSpeck } from './box-quad';
import { DustSheet } from './dust-sheet';
import { Gpu, type Material, type Run } from './gpu';
import { ImageTextures } from './image-textures';
import { addShape, type Isolate } from './shapes';
import { SHEET_SIZE, SheetPacker, sheetSizedParts } from './sheet';
import { TextSheet } from './text-sheet';

const SHAPES: Material = { program: 'shape' };
/** Bounds the buffers, and lets the GPU start while the rest is being batched. */
const MAX_BATCH_VERTICES = 32768;
/** Relative costs, as measured in software WebGL, where they matter most. */
const Work = { triangle: 0.5, pixel: 1 / 120, textLine: 12, block: 10, speck: 0.05 };

class TextureSurface implements Surface {
  readonly texture: TextureSource;

  constructor(
    readonly width: number,
    readonly height: number,
  ) {
    this.texture = new TextureSource({ width, height, addressMode: 'repeat' });
  }

  destroy(): void {
    this.texture.destroy();
  }
}

/** Paints with WebGL2: everything in a region goes, in stacking order, into one batch. */
export class PixiPainter implements Painter {
  readonly kind = 'webgl';
  readonly wiped = new Signal();
  readonly screen = { width: 0, height: 0, destroy: (): void => undefined };
  private readonly gpu: Gpu;
  private readonly batch = new Batch();
  private readonly layerBatch = new Batch();
  private readonly layerPacker = new SheetPacker();
  private readonly layerSheet = new TextureSource({ width: SHEET_SIZE, height: SHEET_SIZE });
  private readonly scrap = new TextureSurface(1, 1);
  private readonly textSheet = new TextSheet();
  private readonly dustSheet: DustSheet;
  private readonly imageTextures: ImageTextures;
  private target: Surface = this.screen;
  private clears: { region: Rect; color: PackedColor }[] = [];
  private runs: Run[] = [];
  private otherWork = 0;

  constructor(
    private readonly renderer: WebGLRenderer,
    images: ImageCache,
    readonly isSoftware: boolean,
  ) {
    this.gpu = new Gpu(renderer);
    this.dustSheet = new DustSheet(renderer);
    renderer.canvas.addEventListener('webglcontextrestored', () => {
      renderer.resetState();
      this.wiped.emit();
    });
    this.imageTextures = new ImageTextures(images, (bitmap, isShrunk) => this.touch(bitmap, isShrunk));
    this.warmUp();
  }

  get work(): number {
    const { batch, layerBatch } = this;
    const triangles = batch.triangles + layerBatch.triangles;
    return this.otherWork + triangles * Work.triangle + (batch.pixels + layerBatch.pixels) * Work.pixel;
  }

  resizeScreen(width: number, height: number): void {
    this.renderer.resize(width, height);
    Object.assign(this.screen, { width, height });
  }

  createSurface(width: number, height: number): Surface {
    return new TextureSurface(width, height);
  }

  begin(target: Surface, region: Rect, background?: PackedColor): void {
    // A pass does all its clearing first, so it must end before any part of it is cleared again.
    if (target !== this.target || this.clears.some((clear) => rectOverlap(clear.region, region)))
      this.flush();
    this.target = target;
    this.batch.clip = region;
    this.otherWork += Work.block;
    if (background !== undefined) this.clears.push({ region, color: background });
  }

  setMask(mask: Polyline | undefined): void {
    this.batch.mask = mask;
  }

  drawShape(shape: ShapePrimitive, matrix: Matrix, ink: Ink): void {
    this.use(SHAPES);
    addShape(this.batch, shape, matrix, ink, this.isolate);
  }

  drawSpeck(box: PixelBox, color: PackedColor, inkArea: number): void {
    this.use(SHAPES);
    addSpeck(this.batch, box, color, inkArea);
  }

  drawDust({ pixels, region }: Dust, speckCount: number): void {
    this.use(SHAPES);
    this.otherWork += speckCount * Work.speck;
    this.viaSheet(Kind.dustSheet, this.dustSheet.packer, region, 1, (area, at) => {
      this.dustSheet.put(pixels, region.width, { ...area, x: area.x - region.x, y: area.y - region.y }, at);
    });
  }

  drawText(text: TextPrimitive, matrix: Matrix, opacity: number): void {
    this.use(SHAPES);
    const bounds = padRect(addPrimitive(new Extent(), text, matrix).toRect(), inkReach(text, matrix));
    this.viaSheet(Kind.textSheet, this.textSheet.packer, bounds, opacity, (area, at) => {
      const toSheet = matrix.clone().translate(at.x - area.x, at.y - area.y);
      this.textSheet.add({ text, matrix: toSheet, slot: { ...area, ...at } });
      this.otherWork += text.lines.length * Work.textLine;
    });
  }

  drawImage(
    { bitmap, vertices, triangles, edges, isShrunk }: PlacedImage,
    opacity: number,
    blend: Blend,
  ): void {
    const { width, height } = bitmap;
    if (!this.imageTextures.has(bitmap, isShrunk)) {
      // The texture that this one replaces may be waiting to be drawn.
      this.flush();
      this.otherWork += width * height * Work.pixel;
    }
    const [left, top] = [edges.x / width, edges.y / height];
    const fractions = [left, top, left + edges.width / width, top + edges.height / height];
    this.use({
      program: 'image',
      texture: this.imageTextures.get(bitmap, isShrunk),
      edges: fractions,
      blend,
    });
    const corners: number[] = [];
    for (let i = 0; i < vertices.length; i += IMAGE_VERTEX) {
      corners.push(
        vertices[i]!,
        vertices[i + 1]!,
        vertices[i + 2]! / width,
        vertices[i + 3]! / height,
        vertices[i + 4]!,
        opacity,
      );
    }
    this.batch.mesh(corners, triangles);
  }

  copy({ source, area, matrix, inked = [area], blends = false }: Patch): void {
    const { texture, width, height } = source as TextureSurface;
    const [turnsX, turnsY] = [Math.floor(area.x / width), Math.floor(area.y / height)];
    const isExact =
      matrix.a === 1 &&
      matrix.d === 1 &&
      [matrix.b, matrix.c, matrix.tx % 1, matrix.ty % 1].every((value) => value === 0);
    this.use({ program: 'copy', texture, blends, filter: isExact ? 'nearest' : 'linear' });
    // Turned parts could leave cracks where they meet.
    for (const part of matrix.b === 0 && matrix.c === 0 ? inked : [area])
      this.batch.polygon(
        rectCorners(part).flatMap((corner) => {
          const { x, y } = matrix.apply(corner);
          return [x, y, corner.x / width - turnsX, corner.y / height - turnsY, 0, 1];
        }),
      );
  }

  flush(): void {
    if (this.clears.length === 0 && this.runs.length === 0) return;
    const textSheet = this.textSheet.upload();
    const hasLayers = this.layerPacker.bottom > 0;
    if (this.renderer.gl.isContextLost()) {
      this.batch.clear();
      this.layerBatch.clear();
    } else {
      if (hasLayers) {
        this.gpu.bind(this.layerSheet);
        this.gpu.clear({ x: 0, y: 0, width: SHEET_SIZE, height: this.layerPacker.bottom }, 0);
        this.gpu.draw(this.layerBatch, [{ start: 0, material: SHAPES }]);
      }
      this.gpu.bind(this.target instanceof TextureSurface ? this.target.texture : undefined);
      for (const { region, color } of this.clears) this.gpu.clear(region, color);
      this.gpu.draw(
        this.batch,
        this.runs,
        textSheet,
        hasLayers ? this.layerSheet : undefined,
        this.dustSheet.source,
      );
    }
    this.layerPacker.clear();
    this.dustSheet.packer.clear();
    this.clears = [];
    this.runs = [];
  }

  destroy(): void {
    this.imageTextures.destroy();
    this.gpu.destroy();
    this.textSheet.destroy();
    this.dustSheet.destroy();
    this.layerSheet.destroy();
    this.scrap.destroy();
    this.renderer.destroy();
  }

  /** A driver compiles a shader when it is first used in each way, which would hold up the first stroke or the first board. */
  private warmUp(): void {
    const pixel = { x: 0, y: 0, width: 1, height: 1 };
    const box = { x: 0, y: 0, axisX: 1, axisY: 0, halfWidth: 1, halfHeight: 1 };
    for (const target of [this.scrap, this.screen]) {
      this.begin(target, pixel, 0);
      this.drawSpeck(box, 0xffffff, 1);
    }
    for (const scale of [1, 2])
      this.copy({ source: this.scrap, area: pixel, matrix: new Matrix().scale(scale) });
    this.flush();
  }

  /** A driver may put off copying a texture until it is first drawn, so one pixel of it is drawn now. */
  private touch(bitmap: ImageBitmap, isShrunk: boolean): void {
    const pixel = { x: 0, y: 0, width: 1, height: 1 };
    const vertices = [0, 0, 0, 0, 1, 2, 0, 2, 0, 1, 0, 2, 0, 2, 1];
    this.begin(this.scrap, pixel);
    this.drawImage({ bitmap, vertices, triangles: [0, 1, 2], edges: pixel, isShrunk }, 1, 'normal');
    this.flush();
    this.renderer.gl.flush();
  }

  private use(material: Material): void {
    if (this.batch.vertexCount > MAX_BATCH_VERTICES) this.flush();
    if (this.runs.at(-1)?.material !== material) this.runs.push({ start: this.batch.indexCount, material });
  }

  private readonly isolate: Isolate = (bounds, opacity, paint) => {
    this.viaSheet(Kind.layerSheet, this.layerPacker, bounds, opacity, (area, at) => {
      this.layerBatch.clip = area;
      this.layerBatch.offsetX = at.x - area.x;
      this.layerBatch.offsetY = at.y - area.y;
      paint(this.layerBatch);
    });
  };

  /** Has `prepare` put what shows of `bounds` on a sheet, and adds quads that bring it back pixel for pixel. */
  private viaSheet(
    kind: number,
    packer: SheetPacker,
    bounds: Rect,
    opacity: number,
    prepare: (area: Rect, at: Point) => void,
  ): void {
    const shown = rectOverlap(roundOut(bounds), this.batch.clip);
    for (const area of shown ? sheetSizedParts(shown) : []) {
      let at = packer.allocate(area.width, area.height);
      if (!at) {
        this.flush();
        this.use(SHAPES);
        at = packer.allocate(area.width, area.height)!;
      }
      prepare(area, at);
      const [shiftX, shiftY] = [at.x - area.x, at.y - area.y];
      this.batch.style(kind, 0, 0);
      this.batch.polygon(rectCorners(area).flatMap(({ x, y }) => [x, y, x + shiftX, y + shiftY, 0, opacity]));
    }
  }
}
