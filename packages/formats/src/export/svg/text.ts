import { unmirrored, type Matrix } from '@warpboard/editor-utils';
import type { TextPrimitive } from '@warpboard/renderer';
import { EMOJI_FAMILY, type FontFile } from '@warpboard/renderer/fonts';
import type { Item } from '../page';
import type { Studio } from '../studio';
import { precise } from '../vector/path-data';
import { placedRunsOf, type PlacedRun } from '../vector/placed-runs';
import { escaped, linked, opacityAttribute, paintAttributes, transformAttribute } from './markup';

const RIGHT_TO_LEFT_MARK = '\u200f';
const SYSTEM_EMOJI = ['Apple Color Emoji', 'Segoe UI Emoji', 'Noto Color Emoji'];

/** These call themselves after their lightest weight, which is also the one they have unless told. */
const OWN_NAMES: Record<string, string> = {
  'Shantell Sans Variable': 'Shantell Sans Light',
  'Noto Sans SC Variable': 'Noto Sans SC Thin',
};
const SHAPED_SCRIPT = /Arabic|Devanagari|Hebrew|Thai/;

/** A program that is given the files, not the embedded rules, knows a font by its own name. */
const namesOf = ({ family }: FontFile): string[] =>
  family === EMOJI_FAMILY
    ? [...SYSTEM_EMOJI, family]
    : [family, family.replace(' Variable', ''), OWN_NAMES[family] ?? family];

const isShaped = ({ family }: FontFile): boolean => SHAPED_SCRIPT.test(family);

/** Not every program reads `direction`. Marks keep the spaces and punctuation at a run's ends in place in all. */
const directed = ({ text, isRtl }: PlacedRun): string =>
  isRtl && !/^\p{L}(.*[\p{L}\p{M}])?$/u.test(text) ? RIGHT_TO_LEFT_MARK + text + RIGHT_TO_LEFT_MARK : text;

/** Writes text, and notes the font files that it needs. */
export class TextWriter {
  readonly files = new Set<FontFile>();

  constructor(private readonly studio: Studio) {}

  markupOf(text: TextPrimitive, item: Item, matrix: Matrix): string {
    const runs = placedRunsOf(text, item).map((run) => this.runMarkup(run, text.fontSize, !item.link));
    if (runs.length === 0) return '';
    const place = transformAttribute(unmirrored(text, matrix)) + opacityAttribute(item.opacity);
    return `<g${place} font-size="${precise(text.fontSize)}">${runs.join('')}</g>`;
  }

  /** Links cannot be nested. */
  private runMarkup(run: PlacedRun, fontSize: number, mayLink: boolean): string {
    const paint = paintAttributes('fill', run.color);
    let markup = '';
    for (const piece of this.piecesOf(run, fontSize))
      markup += `<text x="${precise(piece.x)}" y="${precise(run.baseline)}"${this.fontAttributes(piece)}${paint}>${escaped(directed(piece))}</text>`;
    for (const { x, y, width, height } of run.rules)
      markup += `<rect x="${precise(x)}" y="${precise(y)}" width="${precise(width)}" height="${precise(height)}"${paint}/>`;
    return linked(mayLink ? run.link : undefined, markup);
  }

  /** resvg loses the letters of a shaped script that share a text with another font, so such a run is cut by font. */
  private piecesOf(run: PlacedRun, fontSize: number): PlacedRun[] {
    const stretches = this.studio.host.fonts.stretchesOf(run.text, run.face);
    if (!stretches.some(({ files }) => files.some(isShaped))) return [run];
    const parts: { text: string; family: string | undefined }[] = [];
    for (const { text, files } of stretches) {
      const [last, family] = [parts.at(-1), files[0]?.family];
      if (last && (last.family === family || text.trim() === '')) last.text += text;
      else parts.push({ text, family });
    }
    let taken = 0;
    return parts.map(({ text }) => {
      const width = this.studio.measure(text, run.face) * fontSize;
      taken += width;
      return { ...run, text, x: run.x + (run.isRtl ? run.width - taken : taken - width) };
    });
  }

  private fontAttributes({ text, face }: PlacedRun): string {
    const needed = this.studio.host.fonts.filesFor(text, face);
    for (const file of needed) this.files.add(file);
    const files = needed.toSorted((a, b) => Number(isShaped(b)) - Number(isShaped(a)));
    const names = [...new Set(files.flatMap(namesOf))].map((name) => `'${name}',`).join('');
    const generic = face.fontFamily.slice(face.fontFamily.lastIndexOf(' ') + 1);
    const regular = files.some(({ family }) => family in OWN_NAMES)
      ? ` style="font-variation-settings:'wght' 400"`
      : '';
    return ` font-family="${names}${generic}"${face.bold ? ' font-weight="700"' : regular}${face.italic ? ' font-style="italic"' : ''}`;
  }
}
