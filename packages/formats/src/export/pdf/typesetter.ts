import { Matrix, type Job } from '@warpboard/editor-utils';
import { cssFontOf, type TextPrimitive } from '@warpboard/renderer';
import { toCss, withAlpha } from '@warpboard/renderer/exporting';
import { EMOJI_FAMILY, type FontFile } from '@warpboard/renderer/fonts';
import type { Studio } from '../studio';
import { PathData, precise } from '../vector/path-data';
import type { PlacedRun } from '../vector/placed-runs';
import { Alphabet, type Letter, type Sign } from './alphabet';
import { PATH_SYNTAX, type PdfFile } from './file';
import { addPicture } from './pictures';
import { EM, Shaper, type Cluster } from './shaper';

/** The lean that browsers give a font which has no italic. */
const SLANT = 0.25;
/** For what has no outlines: the pixels to an em, and in ems the room that its picture has. */
const PAINTED = { pixels: 128, above: 1.25, below: 0.5, beside: 0.25, maxWidth: 60 };

interface SetLetter extends Letter {
  readonly advance: number;
}

/** Readers turn right-to-left text round character by character, within a ligature too. */
const meaningOf = (text: string, { isRtl }: PlacedRun): string => {
  const letters = Array.from(isRtl ? text.replaceAll('\u200d', '') || text : text);
  return (isRtl && !/\p{Extended_Pictographic}/u.test(text) ? letters.reverse() : letters).join('');
};

function outlineOf({ font }: Shaper, { glyphs }: Cluster, slant: number): string {
  const path = new PathData(PATH_SYNTAX, Math.round);
  for (const { id, x, y } of glyphs) {
    const matrix = new Matrix(1, 0, slant, 1, x + slant * y, y);
    let [fromX, fromY] = [0, 0];
    for (const { type, values } of font.glyphToJson(id)) {
      const [a = 0, b = 0, c = 0, d = 0, e = 0, f = 0] = matrix.applyToFlat(values, values);
      if (type === 'M') path.moveTo(a, b);
      else if (type === 'L') path.lineTo(a, b);
      else if (type === 'Q')
        path.curveTo((fromX + 2 * a) / 3, (fromY + 2 * b) / 3, (c + 2 * a) / 3, (d + 2 * b) / 3, c, d);
      else if (type === 'C') path.curveTo(a, b, c, d, e, f);
      else path.closePath();
      [fromX = 0, fromY = 0] = values.slice(-2);
    }
  }
  const data = path.take();
  return data && `${data}f`;
}

/** Turns runs of text into operators, and collects the fonts that they need. */
export class Typesetter {
  readonly alphabet = new Alphabet();
  private readonly shapers = new Map<string, Shaper>();
  private readonly letters = new Map<string, Letter>();
  private readonly segmenter = new Intl.Segmenter();

  constructor(
    private readonly file: PdfFile,
    private readonly studio: Studio,
  ) {}

  /** In the space of the run, whose y runs down. It comes out just as wide as it is on the board. */
  async set(run: PlacedRun, fontSize: number, job: Job): Promise<string> {
    const stretches = this.studio.host.fonts.stretchesOf(run.text, run.face);
    const letters: SetLetter[] = [];
    for (const {
      text,
      files: [file],
    } of run.isRtl ? stretches.reverse() : stretches) {
      const shaped = file && file.family !== EMOJI_FAMILY && (await this.shaped(text, file, run, job));
      for (const letter of shaped || (await this.painted(text, run, job))) letters.push(letter);
    }
    const natural = (letters.reduce((sum, { advance }) => sum + advance, 0) * fontSize) / EM;
    const wide = precise(fontSize * (natural > 0 ? run.width / natural : 1));
    let operators = `BT ${wide} 0 0 ${precise(-fontSize)} ${precise(run.x)} ${precise(run.baseline)} Tm `;
    letters.forEach(({ font, code, width, advance }, i) => {
      if (font !== letters[i - 1]?.font) operators += `/${font} 1 Tf [<`;
      operators += width === advance ? code : `${code}>${width - advance}<`;
      if (font !== letters[i + 1]?.font) operators += '>] TJ ';
    });
    return `${operators}ET\n`;
  }

  private async shaped(text: string, file: FontFile, run: PlacedRun, job: Job): Promise<SetLetter[]> {
    const name = `${run.face.bold} ${file.url}`;
    let shaper = this.shapers.get(name);
    if (!shaper)
      this.shapers.set(
        name,
        (shaper = await Shaper.open(await this.studio.host.readFont(file), run.face.bold)),
      );
    const slant = run.italic && file.style !== 'italic' ? SLANT : 0;
    const letters: SetLetter[] = [];
    for (const cluster of shaper.shape(text, run.isRtl)) {
      const { glyphs, advance } = cluster;
      if (glyphs.some(({ id }) => id === 0)) {
        letters.push(...(await this.painted(cluster.text, run, job)));
        continue;
      }
      const key = `${shaper.font.ptr} ${slant} ${glyphs.map(({ id, x, y }) => `${id},${x},${y}`).join()} ${cluster.text}`;
      const letter =
        this.letters.get(key) ??
        this.keep(key, {
          text: meaningOf(cluster.text, run),
          width: advance,
          content: outlineOf(shaper, cluster, slant),
        });
      letters.push({ ...letter, advance });
    }
    return letters;
  }

  /** Emoji, and scripts that only the system has, go as pictures that can still be selected as text. */
  private async painted(text: string, run: PlacedRun, job: Job): Promise<SetLetter[]> {
    const letters: SetLetter[] = [];
    for (const { segment } of this.segmenter.segment(text)) {
      const key = `${run.color} ${cssFontOf(run.face, 1)} ${segment}`;
      const letter = this.letters.get(key) ?? this.keep(key, await this.paint(segment, run, job));
      letters.push({ ...letter, advance: letter.width });
    }
    return run.isRtl ? letters.reverse() : letters;
  }

  private async paint(text: string, run: PlacedRun, job: Job): Promise<Sign> {
    const { studio } = this;
    const { pixels, above, below, beside, maxWidth } = PAINTED;
    const { face, bold, italic } = run;
    const ems = Math.min(maxWidth, studio.measure(text, face));
    const size = { width: Math.ceil((ems + 2 * beside) * pixels), height: (above + below) * pixels };
    const line = {
      text,
      x: beside,
      baseline: above,
      width: ems,
      runs: [{ text, x: 0, width: ems, bold, italic }],
    };
    const primitive: TextPrimitive = {
      kind: 'text',
      x: 0,
      y: 0,
      width: ems,
      height: 1,
      lines: [line],
      fontFamily: face.fontFamily,
      fontSize: 1,
      color: toCss(withAlpha(run.color, 1)),
    };
    const plate = studio.createPlate(size);
    plate.painter.drawText(primitive, new Matrix().scale(pixels), 1);
    const picture = await addPicture(
      this.file,
      { plate, pixels: plate.read(), isOpaque: false, isPhoto: false },
      job,
    );
    const place = [size.width / pixels, 0, 0, above + below, -beside, -below].map((value) =>
      precise(value * EM),
    );
    return { text, width: Math.round(ems * EM), picture, content: `${place.join(' ')} cm /X${picture} Do` };
  }

  private keep(key: string, sign: Sign): Letter {
    const letter = this.alphabet.add(sign);
    this.letters.set(key, letter);
    return letter;
  }
}
