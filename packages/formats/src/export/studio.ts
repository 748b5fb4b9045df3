import type { AssetStore } from '@warpboard/document';
import type { Remarks } from '@warpboard/editor';
import { gridOutline, Matrix, type Polyline, type Size } from '@warpboard/editor-utils';
import {
  createTextMeasurer,
  type ImagePrimitive,
  type ShapePrimitive,
  type TextMeasurer,
} from '@warpboard/renderer';
import type { CanvasPainter } from '@warpboard/renderer/canvas';
import { inkOf, PictureLoader, type PackedColor } from '@warpboard/renderer/exporting';
import type { ExportHost } from './host';
import type { Item } from './page';

export const WHITE: PackedColor = 0xffffffff | 0;

const missingPicture = ({ grid }: ImagePrimitive): ShapePrimitive => ({
  kind: 'path',
  points: gridOutline(grid),
  closed: true,
  fill: '#80808026',
  strokeWidth: 0,
});

/** A canvas with its painter. */
export class Plate {
  readonly context: OffscreenCanvasRenderingContext2D;
  readonly painter: CanvasPainter;

  constructor(
    readonly canvas: OffscreenCanvas,
    private readonly studio: Studio,
  ) {
    this.context = canvas.getContext('2d', { willReadFrequently: true })!;
    this.painter = new studio.Painter(canvas, studio.host);
  }

  get region() {
    return { x: 0, y: 0, width: this.canvas.width, height: this.canvas.height };
  }

  wipe(background: PackedColor): void {
    this.painter.begin(this.painter.screen, this.region, background);
  }

  /** `view` leads from the world to the pixels. Only an item with a picture has to be waited for. */
  paint(item: Item, view: Matrix): Promise<void> | undefined {
    const { painter } = this;
    const { drawing, opacity } = item;
    const matrix = Matrix.from(item.transform).prepend(view);
    const mask = item.mask && view.applyToFlat<number[]>(item.mask, []);
    const paintFrom = (first: number): Promise<void> | undefined => {
      for (let i = first; i < drawing.length; i++) {
        const primitive = drawing[i]!;
        if (primitive.kind === 'image')
          return this.paintImage(primitive, matrix, opacity, mask).then(() => paintFrom(i + 1));
        painter.setMask(mask);
        if (primitive.kind === 'text') painter.drawText(primitive, matrix, opacity);
        else painter.drawShape(primitive, matrix, inkOf(primitive, matrix, opacity));
        painter.setMask(undefined);
      }
      return undefined;
    };
    return paintFrom(0);
  }

  async paintImage(
    image: ImagePrimitive,
    matrix: Matrix,
    opacity: number,
    mask: Polyline | undefined,
  ): Promise<void> {
    const { painter } = this;
    const parts = await this.studio.pictures.place(image, matrix, this.region);
    painter.setMask(mask);
    for (const part of parts ?? []) painter.drawImage(part, opacity, image.blend);
    if (!parts)
      painter.drawShape(missingPicture(image), matrix, inkOf(missingPicture(image), matrix, opacity));
    painter.setMask(undefined);
    this.settle();
  }

  /** A canvas would put its work off, and then do it all in one long task. */
  settle(): void {
    if (!this.studio.host.isUnattended) this.context.getImageData(0, 0, 1, 1);
  }

  read(): Uint8ClampedArray {
    return this.context.getImageData(0, 0, this.canvas.width, this.canvas.height).data;
  }
}

/** The canvases and decoded pictures of one export. */
export class Studio {
  readonly pictures: PictureLoader;
  readonly measure: TextMeasurer;

  static async open(host: ExportHost, assets: AssetStore, remarks: Remarks): Promise<Studio> {
    return new Studio(host, assets, remarks, (await import('@warpboard/renderer/canvas')).CanvasPainter);
  }

  private constructor(
    readonly host: ExportHost,
    readonly assets: AssetStore,
    readonly remarks: Remarks,
    readonly Painter: typeof CanvasPainter,
  ) {
    this.pictures = new PictureLoader(host.decodeTiles, () =>
      remarks.add('A picture’s file is missing or damaged, and it shows as a grey area.'),
    );
    const measure = createTextMeasurer(host.createCanvas(1, 1).getContext('2d')!);
    this.measure = (text, face) => measure(text, host.faceFor?.(face, text) ?? face);
  }

  createPlate({ width, height }: Size): Plate {
    return new Plate(this.host.createCanvas(width, height), this);
  }
}
