import { unmirrored, type Matrix } from '@warpboard/editor-utils';
import type { TextPrimitive } from '@warpboard/renderer';
import { EMOJI_FAMILY, type FontCatalogue, type FontFile } from '@warpboard/renderer/fonts';
import type { Item } from '../page';
import { precise } from '../vector/path-data';
import { placedRunsOf, type PlacedRun } from '../vector/placed-runs';
import { escaped, linked, opacityAttribute, paintAttributes, transformAttribute } from './markup';

const RIGHT_TO_LEFT_MARK = '\u200f';
const SYSTEM_EMOJI = ['Apple Color Emoji', 'Segoe UI Emoji', 'Noto Color Emoji'];

/** A program that is given the files, not the embedded rules, knows a font by its own name. */
const namesOf = ({ family }: FontFile): string[] =>
  family === EMOJI_FAMILY ? [...SYSTEM_EMOJI, family] : [family, family.replace(' Variable', '')];

/** Not every program reads `direction`. Marks keep the spaces and punctuation at a run's ends in place in all. */
const directed = ({ text, isRtl }: PlacedRun): string =>
  isRtl && !/^\p{L}(.*[\p{L}\p{M}])?$/u.test(text) ? RIGHT_TO_LEFT_MARK + text + RIGHT_TO_LEFT_MARK : text;

/** Writes text, and notes the font files that it needs. */
export class TextWriter {
  readonly files = new Set<FontFile>();

  constructor(private readonly fonts: FontCatalogue) {}

  markupOf(text: TextPrimitive, item: Item, matrix: Matrix): string {
    const runs = placedRunsOf(text, item).map((run) => this.runMarkup(run, !item.link));
    if (runs.length === 0) return '';
    const place = transformAttribute(unmirrored(text, matrix)) + opacityAttribute(item.opacity);
    return `<g${place} font-size="${precise(text.fontSize)}">${runs.join('')}</g>`;
  }

  /** Links cannot be nested. */
  private runMarkup(run: PlacedRun, mayLink: boolean): string {
    const files = this.fonts.filesFor(run.text, run.face);
    for (const file of files) this.files.add(file);
    const generic = run.face.fontFamily.slice(run.face.fontFamily.lastIndexOf(' ') + 1);
    const families = [...new Set(files.flatMap(namesOf))].map((name) => `'${name}',`).join('') + generic;
    const style = (run.bold ? ' font-weight="700"' : '') + (run.italic ? ' font-style="italic"' : '');
    const paint = paintAttributes('fill', run.color);
    let markup = `<text x="${precise(run.x)}" y="${precise(run.baseline)}" font-family="${families}"${style}${paint}>${escaped(directed(run))}</text>`;
    for (const { x, y, width, height } of run.rules)
      markup += `<rect x="${precise(x)}" y="${precise(y)}" width="${precise(width)}" height="${precise(height)}"${paint}/>`;
    return linked(mayLink ? run.link : undefined, markup);
  }
}
