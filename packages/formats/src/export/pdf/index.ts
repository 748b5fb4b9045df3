import { Matrix, padRect, transformRect, unmirrored, type Job, type Rect } from '@warpboard/editor-utils';
import type { ImagePrimitive, ShapePrimitive, TextPrimitive } from '@warpboard/renderer';
import { alphaOf, unpackColor, type PackedColor } from '@warpboard/renderer/exporting';
import { bakePicture } from '../baked-picture';
import { Deflater } from '../deflater';
import type { Item, Page } from '../page';
import type { Studio } from '../studio';
import { figuresOf, polygonData, vectorInkOf } from '../vector/figures';
import { PathData, precise, roundingFor } from '../vector/path-data';
import { placedRunsOf } from '../vector/placed-runs';
import { dictionaryOf, hexOf, operandsOf, PATH_SYNTAX, PdfFile, refTo, textString, type Ref } from './file';
import { addPicture } from './pictures';
import type { Typesetter } from './typesetter';

const POINTS_PER_PIXEL = 72 / 96;
/** In points: the pages that every reader takes. */
const SIDES = { least: 3, most: 14_400 };
const ITEMS_PER_STEP = 128;

interface PdfOptions {
  readonly scale: number;
  readonly isTransparent: boolean;
  readonly title: string | undefined;
}

/** What is known of the page being written. */
interface Leaf {
  readonly path: PathData;
  readonly area: Rect;
  /** To the page's points, whose y runs up. */
  readonly toPoints: Matrix;
  readonly links: Ref[];
}

const rgbOf = (color: PackedColor): string =>
  unpackColor(color)
    .slice(0, 3)
    .map((value) => Math.round(value * 1e3) / 1e3)
    .join(' ');

const cornersOf = ({ x, y, width, height }: Rect): string =>
  `[${[x, y, x + width, y + height].map(precise).join(' ')}]`;

class PdfWriter {
  private readonly file = new PdfFile();
  private readonly tree = this.file.reserve();
  private readonly resources = this.file.reserve();
  private readonly stateTable = this.file.reserve();
  private readonly states = new Map<string, string>();
  private readonly objects: Ref[] = [];
  private readonly pictures = new Map<string, Ref>();
  private typesetter: Typesetter | undefined;

  constructor(
    private readonly options: PdfOptions,
    private readonly studio: Studio,
  ) {}

  async write(pages: readonly Page[], job: Job): Promise<Blob> {
    const {
      file,
      options: { title },
    } = this;
    const kids: string[] = [];
    for (const [i, page] of pages.entries())
      kids.push(refTo(await this.addPage(page, job.part(i / pages.length, (i + 1) / pages.length))));
    file.add(`<</Type/Pages/Count ${kids.length}/Kids[${kids.join(' ')}]>>`, this.tree);
    file.add(
      dictionaryOf(Array.from(this.states, ([entries, name]) => [name, `<<${entries}>>`])),
      this.stateTable,
    );
    const objects = dictionaryOf(this.objects.map((ref) => [`X${ref}`, refTo(ref)]));
    const fonts = this.typesetter?.alphabet.write(file) ?? '<<>>';
    file.add(`<</ExtGState ${refTo(this.stateTable)}/XObject${objects}/Font${fonts}>>`, this.resources);
    const info = file.add(`<</Producer(Warpboard)${title ? `/Title${textString(title)}` : ''}>>`);
    return file.close(file.add(`<</Type/Catalog/Pages ${refTo(this.tree)}>>`), info);
  }

  private async addPage({ items, matrix: view, width, height }: Page, job: Job): Promise<Ref> {
    const longer = Math.max(width, height);
    const points = Math.min(this.options.scale * POINTS_PER_PIXEL, SIDES.most / longer);
    const box = {
      x: 0,
      y: 0,
      width: Math.max(SIDES.least, width * points),
      height: Math.max(SIDES.least, height * points),
    };
    const leaf: Leaf = {
      path: new PathData(PATH_SYNTAX, roundingFor(longer)),
      area: { x: 0, y: 0, width, height },
      toPoints: new Matrix(points, 0, 0, -points, 0, box.height),
      links: [],
    };
    const [deflater, encoder] = [new Deflater(), new TextEncoder()];
    let content = this.options.isTransparent
      ? ''
      : `1 g 0 0 ${precise(box.width)} ${precise(box.height)} re f\n`;
    content += `${points.toFixed(15)} 0 0 -${points.toFixed(15)} 0 ${precise(box.height)} cm 1 J 1 j\n`;
    for (const [i, item] of items.entries()) {
      const share = i / items.length;
      const matrix = Matrix.from(item.transform).prepend(view);
      if (item.mask) content += `q ${polygonData(leaf.path, item.mask, view)}W n\n`;
      for (const primitive of item.drawing) {
        if (primitive.kind === 'text')
          content += await this.text(primitive, item, matrix, leaf, job.part(share, share));
        else if (primitive.kind === 'image')
          content += await this.picture(primitive, item, matrix, job.part(share, share));
        else content += this.shape(primitive, item, matrix, leaf);
      }
      if (item.mask) content += 'Q\n';
      if (item.link) this.addLink(item.link, item.bounds, view, leaf);
      if (i % ITEMS_PER_STEP > 0) continue;
      await deflater.write(encoder.encode(content));
      content = '';
      await job.breathe(share);
    }
    await deflater.write(encoder.encode(`${content}\n`));
    const contents = await this.file.addDeflated('', deflater);
    return this.file.add(
      `<</Type/Page/Parent ${refTo(this.tree)}/MediaBox${cornersOf(box)}/Resources ${refTo(this.resources)}` +
        `/Group<</S/Transparency/CS/DeviceRGB>>/Contents ${refTo(contents)}/Annots[${leaf.links.map(refTo).join(' ')}]>>`,
    );
  }

  private shape(shape: ShapePrimitive, item: Item, matrix: Matrix, { path, area }: Leaf): string {
    const ink = vectorInkOf(shape, matrix, item.opacity);
    let content = '';
    for (const { data, fill, stroke, strokeWidth } of figuresOf(path, shape, matrix, ink, area)) {
      const [filling, stroking] = [`${rgbOf(fill)} rg `, `${rgbOf(stroke)} RG ${precise(strokeWidth)} w `];
      // Filled and stroked at once, a translucent stroke would knock the fill out.
      if (alphaOf(fill) === 1 && alphaOf(stroke) === 1) content += `${filling}${stroking}${data}B\n`;
      else {
        if (fill !== 0) content += this.faded(alphaOf(fill), `${filling}${data}f\n`);
        if (stroke !== 0) content += this.faded(alphaOf(stroke), `${stroking}${data}S\n`);
      }
    }
    if (ink.opacity === 1) return content;
    const bounds = padRect(
      transformRect(item.bounds, Matrix.from(item.transform).invert().prepend(matrix)),
      1,
    );
    const group = this.file.addStream(
      `/Type/XObject/Subtype/Form/BBox${cornersOf(bounds)}/Group<</S/Transparency>>/Resources<</ExtGState ${refTo(this.stateTable)}>>`,
      `1 J 1 j ${content}`,
    );
    this.objects.push(group);
    return this.faded(ink.opacity, `/X${group} Do\n`);
  }

  private async text(text: TextPrimitive, item: Item, matrix: Matrix, leaf: Leaf, job: Job): Promise<string> {
    this.typesetter ??= new (await import('./typesetter')).Typesetter(this.file, this.studio);
    const upright = unmirrored(text, matrix);
    let content = '';
    for (const run of placedRunsOf(text, item)) {
      const rules = run.rules.map(
        ({ x, y, width, height }) => `${[x, y, width, height].map(precise).join(' ')} re f\n`,
      );
      const letters = await this.typesetter.set(run, text.fontSize, job);
      content += this.faded(
        alphaOf(run.color) * item.opacity,
        `${rgbOf(run.color)} rg ${letters}${rules.join('')}`,
      );
      if (run.link) this.addLink(run.link, run.box, upright, leaf);
    }
    return `q ${operandsOf(upright)} cm\n${content}Q\n`;
  }

  private async picture(image: ImagePrimitive, item: Item, matrix: Matrix, job: Job): Promise<string> {
    const picture = bakePicture(this.studio, item, image, this.options.scale);
    if (!picture) return '';
    let ref = this.pictures.get(picture.key);
    if (!ref) {
      this.pictures.set(picture.key, (ref = await addPicture(this.file, await picture.paint(), job)));
      this.objects.push(ref);
      await job.breathe(0);
    }
    const { x, y, width, height } = picture.box;
    const place = new Matrix(width, 0, 0, -height, x, y + height).prepend(matrix);
    const blend = image.blend === 'multiply' ? this.state('/BM/Multiply') : '';
    return this.faded(item.opacity, `q ${blend}${operandsOf(place)} cm /X${ref} Do Q\n`);
  }

  private addLink(link: string, box: Rect, toPage: Matrix, { toPoints, links }: Leaf): void {
    const rect = cornersOf(transformRect(box, toPage.clone().prepend(toPoints)));
    // Its normal form is ASCII.
    const address = hexOf(new URL(link).href, 2);
    links.push(
      this.file.add(`<</Type/Annot/Subtype/Link/Border[0 0 0]/Rect${rect}/A<</S/URI/URI<${address}>>>>>`),
    );
  }

  private faded(alpha: number, content: string): string {
    if (alpha === 1) return content;
    return `q ${this.state(`/ca ${alpha.toFixed(3)}/CA ${alpha.toFixed(3)}`)}${content}Q\n`;
  }

  private state(entries: string): string {
    if (!this.states.has(entries)) this.states.set(entries, `G${this.states.size}`);
    return `/${this.states.get(entries)} gs `;
  }
}

export const writePdf = (
  pages: readonly Page[],
  options: PdfOptions,
  studio: Studio,
  job: Job,
): Promise<Blob> => new PdfWriter(options, studio).write(pages, job);
