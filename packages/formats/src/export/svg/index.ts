import { Matrix, type Job, type Rect } from '@warpboard/editor-utils';
import type { ImagePrimitive, ShapePrimitive } from '@warpboard/renderer';
import { bakePicture, toPictureFile } from '../baked-picture';
import { pixelSizeOf } from '../options';
import type { Item, Page } from '../page';
import { Spool } from '../spool';
import type { Studio } from '../studio';
import { figuresOf, polygonData, vectorInkOf } from '../vector/figures';
import { PathData, precise, roundingFor, type PathSyntax } from '../vector/path-data';
import { escaped, linked, opacityAttribute, paintAttributes, transformAttribute } from './markup';
import { TextWriter } from './text';

const ITEMS_PER_STEP = 64;
const SYNTAX: PathSyntax = {
  move: (point) => `M${point}`,
  line: (point) => `L${point}`,
  curve: (points) => `C${points}`,
  close: 'Z',
};

interface SvgOptions {
  readonly scale: number;
  readonly isTransparent: boolean;
  readonly title: string | undefined;
  /** A .warpboard file to carry. */
  readonly board: Blob | undefined;
}

class SvgWriter {
  private readonly definitions = new Spool();
  private readonly body = new Spool();
  /** Of clips and pictures, by their content. */
  private readonly ids = new Map<string, string>();
  private readonly path: PathData;
  private readonly text: TextWriter;
  private readonly area: Rect;

  constructor(
    private readonly page: Page,
    private readonly options: SvgOptions,
    private readonly studio: Studio,
    private readonly job: Job,
  ) {
    this.path = new PathData(SYNTAX, roundingFor(Math.max(page.width, page.height)));
    this.text = new TextWriter(studio);
    this.area = { x: 0, y: 0, width: page.width, height: page.height };
  }

  async write(): Promise<Blob> {
    const { items, matrix: view } = this.page;
    for (let i = 0; i < items.length; i++) {
      const item = items[i]!;
      const share = i / items.length;
      const matrix = Matrix.from(item.transform).prepend(view);
      let [markup, blend] = ['', ''];
      for (const primitive of item.drawing) {
        if (primitive.kind === 'text') markup += this.text.markupOf(primitive, item, matrix);
        else if (primitive.kind !== 'image') markup += this.shapeMarkup(primitive, item, matrix);
        else {
          markup += await this.pictureMarkup(primitive, item, matrix, share);
          if (primitive.blend !== 'normal') blend = ` style="mix-blend-mode:${primitive.blend}"`;
        }
      }
      // A clip isolates what is in it, so blending has to be on the same group.
      const group = blend + this.clipAttribute(item);
      this.body.add(`${linked(item.link, group ? `<g${group}>${markup}</g>` : markup)}\n`);
      if (i % ITEMS_PER_STEP === 0) await this.job.breathe(share);
    }
    return new Blob(
      [await this.head(), this.definitions.toBlob(), this.opening(), this.body.toBlob(), '</g>\n</svg>\n'],
      {
        type: 'image/svg+xml',
      },
    );
  }

  private async head(): Promise<Blob> {
    const {
      page,
      job,
      options: { scale, title, board },
    } = this;
    const { width, height } = pixelSizeOf(page, scale);
    const head = new Spool();
    head.add(
      `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${precise(page.width)} ${precise(page.height)}" preserveAspectRatio="xMinYMin slice" xml:space="preserve">\n`,
    );
    if (title) head.add(`<title>${escaped(title)}</title>\n`);
    if (board) {
      head.add('<metadata id="warpboard">');
      await head.addBase64(board, job, 1);
      head.add('</metadata>\n');
    }
    head.add('<defs>\n<style>\ntext{white-space:pre}\n');
    for (const file of this.text.files) {
      const { family, style, weight, unicodeRange } = file;
      head.add(
        `@font-face{font-family:'${family}';font-style:${style};font-weight:${weight};unicode-range:${unicodeRange};src:url(data:font/woff2;base64,`,
      );
      await head.addBase64(new Blob([await this.studio.host.readFont(file)]), job, 1);
      head.add(')}\n');
    }
    head.add('</style>\n');
    return head.toBlob();
  }

  private opening(): string {
    const { width, height } = this.page;
    const ground = this.options.isTransparent
      ? ''
      : `<rect width="${precise(width)}" height="${precise(height)}" fill="#ffffff"/>\n`;
    return `</defs>\n${ground}<g fill="none" stroke-linecap="round" stroke-linejoin="round" text-rendering="geometricPrecision">\n`;
  }

  private shapeMarkup(shape: ShapePrimitive, { opacity }: Item, matrix: Matrix): string {
    const ink = vectorInkOf(shape, matrix, opacity);
    let markup = '';
    for (const { data, fill, stroke, strokeWidth } of figuresOf(this.path, shape, matrix, ink, this.area)) {
      const line =
        stroke === 0 ? '' : `${paintAttributes('stroke', stroke)} stroke-width="${precise(strokeWidth)}"`;
      markup += `<path d="${data}"${paintAttributes('fill', fill)}${line}/>`;
    }
    return ink.opacity < 1 ? `<g${opacityAttribute(ink.opacity)}>${markup}</g>` : markup;
  }

  private async pictureMarkup(
    image: ImagePrimitive,
    item: Item,
    matrix: Matrix,
    share: number,
  ): Promise<string> {
    const picture = bakePicture(this.studio, item, image, this.options.scale);
    if (!picture) return '';
    const { x, y, width, height } = picture.box;
    const [id, isNew] = this.idOf(picture.key);
    if (isNew) {
      const file = await toPictureFile(await picture.paint());
      this.definitions.add(
        `<image id="${id}" x="${precise(x)}" y="${precise(y)}" width="${precise(width)}" height="${precise(height)}" preserveAspectRatio="none" href="data:${file.type};base64,`,
      );
      await this.definitions.addBase64(file, this.job, share);
      this.definitions.add('"/>\n');
    }
    return `<use href="#${id}"${transformAttribute(matrix)}${opacityAttribute(item.opacity)}/>`;
  }

  private clipAttribute({ mask }: Item): string {
    if (!mask) return '';
    const data = polygonData(this.path, mask, this.page.matrix);
    const [id, isNew] = this.idOf(data);
    if (isNew) this.definitions.add(`<clipPath id="${id}"><path d="${data}"/></clipPath>\n`);
    return ` clip-path="url(#${id})"`;
  }

  private idOf(content: string): [id: string, isNew: boolean] {
    const isNew = !this.ids.has(content);
    if (isNew) this.ids.set(content, `warpboard-${this.ids.size}`);
    return [this.ids.get(content)!, isNew];
  }
}

export const writeSvg = (page: Page, options: SvgOptions, studio: Studio, job: Job): Promise<Blob> =>
  new SvgWriter(page, options, studio, job).write();
