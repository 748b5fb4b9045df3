import { dictionaryOf, hexOf, refTo, type PdfFile, type Ref } from './file';
import { EM } from './shaper';

const CODES_PER_FONT = 255;
const MAPPINGS_PER_BLOCK = 100;
/** Some readers judge such a font's size by its "m", which they take to be this wide. It has code 0. */
const M_WIDTH = 600;
const BOX = `${-EM} ${-EM} ${8 * EM} ${2 * EM}`;

/** What one code of a font paints, and what it means. */
export interface Sign {
  readonly text: string;
  readonly width: number;
  /** The operators that paint it. */
  readonly content: string;
  readonly picture?: Ref;
}

/** Where a sign is to be found. */
export interface Letter {
  readonly font: string;
  /** In hexadecimal. */
  readonly code: string;
  readonly width: number;
}

const codeOf = (index: number): string => (index + 1).toString(16).padStart(2, '0');

function unicodeMapOf(signs: readonly Sign[]): string {
  const lines = signs.map(({ text }, i) => `<${codeOf(i)}> <${hexOf(text, 4)}>\n`);
  let blocks = '';
  for (let at = 0; at < lines.length; at += MAPPINGS_PER_BLOCK) {
    const block = lines.slice(at, at + MAPPINGS_PER_BLOCK);
    blocks += `${block.length} beginbfchar\n${block.join('')}endbfchar\n`;
  }
  return `/CIDInit /ProcSet findresource begin 12 dict begin begincmap
/CIDSystemInfo <</Registry (Adobe) /Ordering (UCS) /Supplement 0>> def
/CMapName /Adobe-Identity-UCS def /CMapType 2 def
1 begincodespacerange <00> <ff> endcodespacerange
${blocks}endcmap CMapName currentdict /CMap defineresource pop end end`;
}

/**
 * The signs that a document uses, as Type 3 fonts. Those take any weight of a variable font, and pictures too.
 * A sign is a whole cluster, so that text which is copied out has its characters in their true order.
 */
export class Alphabet {
  private readonly fonts: Sign[][] = [];

  add(sign: Sign): Letter {
    if ((this.fonts.at(-1)?.length ?? CODES_PER_FONT) === CODES_PER_FONT) this.fonts.push([]);
    const index = this.fonts.at(-1)!.push(sign) - 1;
    return { font: `F${this.fonts.length - 1}`, code: codeOf(index), width: sign.width };
  }

  /** Returns the dictionary of the fonts. */
  write(file: PdfFile): string {
    return dictionaryOf(this.fonts.map((signs, i) => [`F${i}`, refTo(writeFont(file, signs))]));
  }
}

function writeFont(file: PdfFile, signs: readonly Sign[]): Ref {
  const names = ['m', ...signs.map((_, i) => `g${codeOf(i)}`)];
  const all: Sign[] = [{ text: '', width: M_WIDTH, content: '' }, ...signs];
  const procedures = all.map(({ width, content, picture }, i): [string, string] => {
    const metrics = picture ? `${width} 0 d0` : `${width} 0 ${BOX} d1`;
    return [names[i]!, refTo(file.addStream('', `${metrics}\n${content}`))];
  });
  const pictures = signs.flatMap(({ picture }) =>
    picture ? [[`X${picture}`, refTo(picture)] as const] : [],
  );
  return file.add(
    `<</Type/Font/Subtype/Type3/FontBBox[0 0 0 0]/FontMatrix[${1 / EM} 0 0 ${1 / EM} 0 0]` +
      `/FirstChar 0/LastChar ${signs.length}/Widths[${all.map(({ width }) => width).join(' ')}]` +
      `/Encoding<</Differences[0/${names.join('/')}]>>/CharProcs${dictionaryOf(procedures)}` +
      `/Resources<</XObject${dictionaryOf(pictures)}>>/ToUnicode ${refTo(file.addStream('', unicodeMapOf(signs)))}>>`,
  );
}
