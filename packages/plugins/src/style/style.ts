import { withFields } from '@warpboard/document';
import type { ElementType, Editor } from '@warpboard/editor';

export interface Style {
  readonly fill: string;
  readonly stroke: string;
  readonly strokeWidth: number;
  readonly dash: 'solid' | 'dashed' | 'dotted';
  readonly fillStyle: 'solid' | 'hatch' | 'cross-hatch';
  readonly handDrawn: boolean;
  readonly font: 'sans' | 'serif' | 'mono' | 'hand';
  readonly fontSize: number;
  readonly align: 'left' | 'center' | 'right';
  readonly route: 'straight' | 'curved' | 'elbow';
  readonly startHead: string;
  readonly endHead: string;
  readonly opacity: number;
}

/** Only the parts that apply are present, and those that differ among the elements are null. */
export type SharedStyle = { -readonly [Key in keyof Style]?: Style[Key] | null };

export type StyleProp = Exclude<keyof Style, 'opacity'>;

const WORD_PROPS: readonly StyleProp[] = ['font', 'fontSize', 'align'];
const LINE_PROPS: readonly StyleProp[] = [
  'fill',
  'stroke',
  'strokeWidth',
  'dash',
  'fillStyle',
  'handDrawn',
  'route',
  'startHead',
  'endHead',
];

const propsByType = new WeakMap<ElementType, Record<'wordless' | 'worded', StyleProp[]>>();

/** The parts of a style that a type has. A shape has a font too, but it only matters once there are words. */
export function stylePropsOf(type: ElementType | undefined, hasWords: boolean): readonly StyleProp[] {
  if (!type) return [];
  if (!propsByType.has(type)) {
    const has = (key: StyleProp): boolean => key in type.defaults;
    const worded = [...LINE_PROPS, ...WORD_PROPS].filter(has);
    propsByType.set(type, { worded, wordless: has('strokeWidth') ? LINE_PROPS.filter(has) : worded });
  }
  return propsByType.get(type)![hasWords ? 'worded' : 'wordless'];
}

export function pickStyle(style: object, keys: readonly StyleProp[]): Partial<Style> {
  return Object.fromEntries(Object.entries(style).filter(([key]) => keys.includes(key as StyleProp)));
}

/** The parts that are given. A faulty one would otherwise break every element drawn afterwards. */
export function checkedStyle({ types }: Editor, style: Partial<Style>): Partial<Style> {
  const given = withFields<Partial<Style>>({}, style);
  const { opacity = 1 } = given;
  if (!(Number.isFinite(opacity) && opacity >= 0 && opacity <= 1))
    throw new Error("The style's opacity must be a number from 0 to 1.");
  for (const type of types.all)
    types.validate(type.name, pickStyle(given, stylePropsOf(type, true)), 'The style');
  return given;
}
