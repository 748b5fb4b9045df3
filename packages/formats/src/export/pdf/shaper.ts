import * as harfbuzz from 'harfbuzzjs';
import { woff2Decode } from 'woff-lib/woff2/decode';

/** Glyphs are measured in thousandths of an em. */
export const EM = 1000;
const WEIGHTS = { normal: 400, bold: 700 };

/** The glyphs that stand for some characters together, such as a ligature or a letter with its accents. */
export interface Cluster {
  readonly text: string;
  readonly glyphs: { readonly id: number; readonly x: number; readonly y: number }[];
  advance: number;
}

/** One font file at one weight. It shapes text with the engine that browsers use. */
export class Shaper {
  readonly font: harfbuzz.Font;
  private readonly buffer = new harfbuzz.Buffer();

  static async open(woff2: Uint8Array, isBold: boolean): Promise<Shaper> {
    return new Shaper(new harfbuzz.Face(new harfbuzz.Blob(await woff2Decode(woff2))), isBold);
  }

  private constructor(
    readonly face: harfbuzz.Face,
    isBold: boolean,
  ) {
    this.font = new harfbuzz.Font(face);
    this.font.setScale(EM, EM);
    this.font.setVariations([new harfbuzz.Variation('wght', isBold ? WEIGHTS.bold : WEIGHTS.normal)]);
  }

  /** From left to right. Glyph 0 stands for what the font lacks. */
  shape(text: string, isRtl = false): Cluster[] {
    const { buffer } = this;
    buffer.reset();
    buffer.addText(text);
    buffer.setDirection(isRtl ? harfbuzz.Direction.RTL : harfbuzz.Direction.LTR);
    buffer.guessSegmentProperties();
    harfbuzz.shape(this.font, buffer);
    const [infos, positions] = [buffer.getGlyphInfos(), buffer.getGlyphPositions()];
    const starts = [...new Set(infos.map(({ cluster }) => cluster))].sort((a, b) => a - b);
    const ends = new Map(starts.map((start, i) => [start, starts[i + 1]]));
    const clusters: Cluster[] = [];
    infos.forEach(({ cluster: start, codepoint: id }, i) => {
      if (start !== infos[i - 1]?.cluster)
        clusters.push({ text: text.slice(start, ends.get(start)), glyphs: [], advance: 0 });
      const [cluster, { xOffset, yOffset, xAdvance }] = [clusters.at(-1)!, positions[i]!];
      cluster.glyphs.push({ id, x: cluster.advance + xOffset, y: yOffset });
      cluster.advance += xAdvance;
    });
    return clusters;
  }
}
