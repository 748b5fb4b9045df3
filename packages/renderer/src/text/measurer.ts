import type { Face } from './fonts';

export interface TextMeasurer {
  /** The width of a run of text, in ems. */
  (text: string, face: Face): number;
  /** Changes when earlier answers no longer hold. */
  readonly version?: number;
}

const MAX_REMEMBERED = 200_000;
/** Anything longer is hardly a word, and will not come again. */
const MAX_WORD_LENGTH = 48;

/** Measures each word once. Call `forget` when fonts have arrived, with their families if those are known. */
export function rememberWidths(
  measure: TextMeasurer,
): TextMeasurer & { forget(families?: readonly string[]): void } {
  const byFace = new Map<Face, Map<string, number>>();
  let count = 0;
  const remembering = (text: string, face: Face): number => {
    let widths = byFace.get(face);
    let width = widths?.get(text);
    if (width !== undefined) return width;
    width = measure(text, face);
    if (text.length > MAX_WORD_LENGTH) return width;
    if (!widths) byFace.set(face, (widths = new Map()));
    widths.set(text, width);
    if (++count % MAX_REMEMBERED === 0) byFace.clear();
    return width;
  };
  remembering.version = 0;
  remembering.forget = (families?: readonly string[]): void => {
    for (const face of byFace.keys())
      if (families?.some((family) => face.fontFamily.includes(family)) ?? true) byFace.delete(face);
    remembering.version++;
  };
  return remembering;
}
