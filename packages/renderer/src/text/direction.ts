import createBidi from 'bidi-js';

const MAY_RUN_LEFT =
  /[\u0590-\u08ff\u200f\u202b\u202e\u2067\ufb1d-\ufdff\ufe70-\ufefc\ud802\ud803\ud83a\ud83b]/;

let bidi: ReturnType<typeof createBidi> | undefined;

export interface Direction {
  readonly isRtl: boolean;
  /** Unicode's embedding level of each UTF-16 unit, odd for right to left. Absent where all run to the right. */
  readonly levels?: Uint8Array;
}

/** A paragraph runs the way of its first letter. */
export function directionOf(paragraph: string): Direction {
  if (!MAY_RUN_LEFT.test(paragraph)) return { isRtl: false };
  // The library reads UTF-16 units, and would take each half of an emoji for a left-to-right letter.
  const text = paragraph.replace(/[\u{10000}-\u{10ffff}]/gu, (wide) =>
    MAY_RUN_LEFT.test(wide) ? 'אא' : /\p{L}/u.test(wide) ? 'aa' : '**',
  );
  const { levels, paragraphs } = (bidi ??= createBidi()).getEmbeddingLevels(text, 'auto');
  return { isRtl: paragraphs[0]!.level % 2 === 1, levels };
}

/** Puts one line's stretches in their order from left to right. */
export function inVisualOrder<Part extends { readonly level: number }>(
  parts: readonly Part[],
  level = 0,
): Part[] {
  const groups: Part[][] = [];
  for (const part of parts) {
    const last = groups.at(-1);
    if (last && part.level > level && last[0]!.level > level) last.push(part);
    else groups.push([part]);
  }
  if (level % 2 === 1) groups.reverse();
  return groups.flatMap((group) => (group[0]!.level > level ? inVisualOrder(group, level + 1) : group));
}
