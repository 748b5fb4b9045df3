import type { Matrix } from '@warpboard/editor-utils';
import type { Deflater } from '../deflater';
import { precise, type PathSyntax } from '../vector/path-data';

/** An object's number. */
export type Ref = number;

export const PATH_SYNTAX: PathSyntax = {
  move: (point) => `${point} m `,
  line: (point) => `${point} l `,
  curve: (points) => `${points} c `,
  close: 'h ',
};

export const refTo = (ref: Ref): string => `${ref} 0 R`;

export const operandsOf = ({ a, b, c, d, tx, ty }: Matrix): string =>
  [a, b, c, d, tx, ty].map(precise).join(' ');

/** In hexadecimal nothing needs escaping. Four digits for each unit make it UTF-16. */
export const hexOf = (text: string, digits: number): string =>
  text.replace(/[^]/g, (unit) => unit.charCodeAt(0).toString(16).padStart(digits, '0'));

export const textString = (text: string): string => `<feff${hexOf(text, 4)}>`;

export const dictionaryOf = (entries: Iterable<readonly [string, string]>): string =>
  `<<${Array.from(entries, ([name, value]) => `/${name} ${value}`).join('\n')}>>`;

const encoder = new TextEncoder();

/** The numbered objects of a PDF, and the table that finds them. All of its text is ASCII. */
export class PdfFile {
  // The comment's high bytes tell programs that the file is binary.
  private readonly parts: (string | Uint8Array<ArrayBuffer>)[] = [encoder.encode('%PDF-1.7\n%¿¿\n')];
  private readonly offsets: number[] = [];
  private length = this.parts[0]!.length;

  /** A number for an object that others refer to before it is written. */
  reserve(): Ref {
    return this.offsets.push(0);
  }

  add(value: string, ref = this.reserve()): Ref {
    this.offsets[ref - 1] = this.length;
    this.append(`${ref} 0 obj\n${value}\nendobj\n`);
    return ref;
  }

  addStream(entries: string, data: string | Uint8Array<ArrayBuffer>): Ref {
    const ref = this.offsets.push(this.length);
    this.append(`${ref} 0 obj\n<<${entries}/Length ${data.length}>>\nstream\n`);
    this.append(data);
    this.append('\nendstream\nendobj\n');
    return ref;
  }

  async addDeflated(entries: string, deflater: Deflater): Promise<Ref> {
    return this.addStream(`${entries}/Filter/FlateDecode`, await deflater.close());
  }

  close(catalogue: Ref, info: Ref): Blob {
    const size = this.offsets.length + 1;
    const table = this.offsets.map((offset) => `${String(offset).padStart(10, '0')} 00000 n \n`).join('');
    const trailer = `<</Size ${size}/Root ${refTo(catalogue)}/Info ${refTo(info)}>>`;
    this.append(
      `xref\n0 ${size}\n0000000000 65535 f \n${table}trailer\n${trailer}\nstartxref\n${this.length}\n%%EOF\n`,
    );
    return new Blob(this.parts, { type: 'application/pdf' });
  }

  private append(part: string | Uint8Array<ArrayBuffer>): void {
    this.parts.push(part);
    this.length += part.length;
  }
}
