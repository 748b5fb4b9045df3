import { isObject } from '@warpboard/document';
import { NO_FILL } from '@warpboard/elements';
import type { FontName, TextAlign } from '@warpboard/renderer';
import type { Draft } from '../draft';
import { entryOf, positiveOf, stringOf, type Loose } from '../loose';
import { fromTiptap } from './rich-text';

type Shades = readonly [ink: string, tint: string, note: string, highlight: string];

/** Those of its light theme. */
const COLORS = {
  black: ['#1d1d1d', '#e8e8e8', '#fce19c', '#fddd00'],
  blue: ['#4465e9', '#dce1f8', '#8aa3ff', '#10acff'],
  green: ['#099268', '#d3e9e3', '#6fc896', '#00ffc8'],
  grey: ['#9fa8b2', '#eceef0', '#c0cad3', '#cbe7f1'],
  'light-blue': ['#4ba1f1', '#ddedfa', '#9bc4fd', '#00f4ff'],
  'light-green': ['#4cb05e', '#dbf0e0', '#98d08a', '#65f641'],
  'light-red': ['#f87777', '#f4dadb', '#f7a5a1', '#ff7fa3'],
  'light-violet': ['#e085f4', '#f5eafa', '#dfb0f9', '#ff88ff'],
  orange: ['#e16919', '#f8e2d4', '#faa475', '#ffa500'],
  red: ['#e03131', '#f4dadb', '#fc8282', '#ff636e'],
  violet: ['#ae3ec9', '#ecdcf2', '#db91fd', '#c77cff'],
  yellow: ['#f1ac4b', '#f9f0e6', '#fed49a', '#fddd00'],
  white: ['#ffffff', '#f5f5f5', '#ffffff', '#ffffff'],
} satisfies Record<string, Shades>;
const PAPER = '#fcfffe';

const SIZES = {
  stroke: { s: 2, m: 3.5, l: 5, xl: 10 },
  text: { s: 18, m: 24, l: 36, xl: 44 },
  label: { s: 18, m: 22, l: 26, xl: 32 },
  arrowLabel: { s: 18, m: 20, l: 24, xl: 28 },
};
const FONTS: Record<string, FontName> = { draw: 'hand', sans: 'sans', serif: 'serif', mono: 'mono' };
const ALIGNS: Record<string, TextAlign> = {
  start: 'left',
  'start-legacy': 'left',
  end: 'right',
  'end-legacy': 'right',
};

export function shadesOf(color: unknown) {
  const [ink, tint, note, highlight] = entryOf<Shades>(COLORS, color) ?? COLORS.black;
  return { ink, tint, note, highlight };
}

export const scaleOf = (props: Loose): number => positiveOf(props.scale, 1);

export const sizeOf = (props: Loose, of: keyof typeof SIZES): number =>
  (entryOf(SIZES[of], props.size) ?? SIZES[of].m) * scaleOf(props);

/** Its `draw` style is much neater than our hand-drawn one, and nearer a plain line. */
export const strokeOf = (props: Loose) => ({
  stroke: props.dash === 'none' ? NO_FILL : shadesOf(props.color).ink,
  strokeWidth: sizeOf(props, 'stroke'),
  dash: props.dash === 'dashed' || props.dash === 'dotted' ? props.dash : 'solid',
});

export function fillOf(props: Loose) {
  const { ink, tint } = shadesOf(props.color);
  const fill =
    entryOf({ semi: PAPER, solid: tint, pattern: ink, fill: ink, 'lined-fill': ink }, props.fill) ?? NO_FILL;
  return { fill, fillStyle: props.fill === 'pattern' ? 'hatch' : 'solid' };
}

export const wordsOf = (draft: Draft, props: Loose, size: keyof typeof SIZES) => ({
  text: draft.words(isObject(props.richText) ? fromTiptap(draft, props.richText) : stringOf(props.text)),
  font: entryOf(FONTS, props.font) ?? 'hand',
  fontSize: sizeOf(props, size),
  align: entryOf(ALIGNS, props.textAlign ?? props.align) ?? 'center',
});

export function labelColorOf(props: Loose): string | undefined {
  const { ink } = shadesOf(props.labelColor);
  return ink === strokeOf(props).stroke ? undefined : ink;
}
