import type { Marks } from '@warpboard/document';

/**
 * Chinese and emoji fonts are large, and their letters are about an em wide in all of them, so the system's
 * come first. In the other scripts ours do, so that lines break alike on every machine.
 */
const FALLBACKS = [
  'Noto Sans Arabic Variable',
  'Noto Sans Devanagari Variable',
  'Noto Sans Hebrew Variable',
  'Noto Sans Thai Variable',
  'Apple Color Emoji',
  'Segoe UI Emoji',
  'Noto Color Emoji',
  'Noto Color Emoji Bundled',
  'PingFang SC',
  'Microsoft YaHei',
  'Noto Sans CJK SC',
  'Noto Sans SC Variable',
];

const stack = (generic: string, ...families: string[]): string =>
  [...[...families, ...FALLBACKS].map((family) => `"${family}"`), generic].join(', ');

/** The CSS font families for each value of the `font` prop. */
export const FONT_FAMILIES = {
  sans: stack('sans-serif', 'Inter Variable'),
  serif: stack('serif', 'Source Serif 4 Variable', 'Inter Variable'),
  mono: stack('monospace', 'JetBrains Mono Variable', 'Inter Variable'),
  hand: stack('sans-serif', 'Shantell Sans Variable', 'Inter Variable'),
};

export type FontName = keyof typeof FONT_FAMILIES;

/** Faces that are alike are the same object, so one can be a key. */
export interface Face {
  readonly fontFamily: string;
  readonly bold: boolean;
  readonly italic: boolean;
}

const facesByFamily = new Map<string, Face[]>();

export function faceOf(fontFamily: string, { bold, italic }: Marks = {}): Face {
  let faces = facesByFamily.get(fontFamily);
  if (!faces) facesByFamily.set(fontFamily, (faces = []));
  return (faces[(bold ? 1 : 0) + (italic ? 2 : 0)] ??= { fontFamily, bold: !!bold, italic: !!italic });
}

export const cssFontOf = ({ fontFamily, bold, italic }: Face, pixels: number): string =>
  `${italic ? 'italic ' : ''}${bold ? 'bold ' : ''}${pixels}px ${fontFamily}`;
