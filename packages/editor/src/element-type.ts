import type { Id, Props } from '@warpboard/document';
import type { Matrix, Size } from '@warpboard/editor-utils';
import type { Drawing, TextMeasurer } from '@warpboard/renderer';
import type * as z from 'zod/mini';
import type { Target } from './target';
import type { TextBox } from './text-box';

/** An element as its type sees it: a box whose top-left is the origin, with every prop filled in. */
export interface Element<P> extends Size {
  readonly props: P;
}

export interface DrawContext {
  readonly measureText: TextMeasurer;
  /** For a connector: another element's outline. The connector is drawn again when that changes. */
  readonly target: (id: Id) => Target | undefined;
}

/** Another element, as one that follows it sees it. */
export interface Leader extends Element<Props> {
  readonly type: ElementType | undefined;
  readonly world: Matrix;
}

export type Axis = 'x' | 'y';

export interface Resizing extends Size {
  readonly scaleX: number;
  readonly scaleY: number;
}

export interface Adjustment<P> extends Partial<Size> {
  readonly props?: Partial<P>;
}

/** Colours and widths by name. */
export interface StyleChoices {
  readonly stroke?: Readonly<Record<string, string>>;
  readonly strokeWidth?: Readonly<Record<string, number>>;
}

/** All that the editor, the painters and the hit test know about one kind of element. */
export interface ElementType<P extends object = Props> {
  readonly name: string;
  /** Checks the props that are given, and may normalise them. */
  readonly schema: z.ZodMiniType<Partial<P>>;
  /** Stored elements leave these out, so changing one changes people's boards. */
  readonly defaults: P;
  /** Pure. */
  draw(element: Element<P>, context: DrawContext): Drawing;
  /** The props that make the element suit a new size. */
  resize?(element: Element<P>, to: Resizing): Partial<P>;
  /** Called after every change, for a type whose size follows from its content. */
  fit?(element: Element<P>, context: DrawContext): Adjustment<P>;
  /** For a type whose `text` prop can be typed in place. */
  textBox?(element: Element<P>, context: DrawContext): TextBox;
  /** The height that it grows to as words are typed in it. Sizes that are given in other ways are left alone. */
  heightForWords?(element: Element<P>, context: DrawContext): number;
  /** The world matrix of an element that rides on another, while it does. Pure. */
  follow?(element: Element<P>, lookUp: (id: Id) => Leader | undefined): Matrix | undefined;
  /** The props of a copy that refers to other elements. `copyOf` gives nothing for one that was not copied along. */
  relink?(element: Element<P>, copyOf: (id: Id) => Id | undefined): Partial<P>;
  /**
   * An element with words is never mirrored as a whole. This gives the props that mirror the rest
   * of it within its box. `axisOf` tells of other elements that were flipped along with it in that way.
   */
  mirror?(element: Element<P>, axis: Axis | undefined, axisOf: (id: Id) => Axis | undefined): Partial<P>;
  /**
   * Makes the type a connector, whose box is whatever its drawing takes up. It gives the props that let
   * go of the targets that `keeps` turns down, and leave the element looking as it does.
   */
  release?(element: Element<P>, context: DrawContext, keeps: (id: Id) => boolean): Partial<P>;
  /** Puts the given props through a matrix, if they hold points that the API gives and takes in world space. */
  mapPoints?(props: Partial<P>, matrix: Matrix): Partial<P>;
  /** It takes in what is put on it, and a resize leaves that as it is. */
  readonly isFrame?: boolean;
  /** Its props are an arrow's, whose ends and route can be dragged. */
  readonly isRouted?: boolean;
  /** It is the line through its `points`, each of which can be dragged. */
  readonly hasEditablePoints?: boolean;
  /** New elements of it start from its own defaults and its own last style, not from the shared one. */
  readonly hasOwnStyle?: boolean;
  /** What the style panel offers for it, in place of the usual. */
  readonly styleChoices?: StyleChoices;
  /** It is no more than its children: it takes their bounds, and goes when the last of them does. */
  readonly isGroup?: boolean;
  /** Its props are a picture's. A `host` can be warped and can wear pictures that are `worn`. */
  readonly picture?: 'host' | 'worn';
  /** Tab, while typing in it, starts another beside it. */
  readonly comesInRows?: boolean;
  /** It is no more than its words, and goes when the last of them does. */
  readonly isText?: boolean;
  /** It is a hand-drawn stroke through its `points` prop, with any `pressures` one to a point. It can be cut, and nothing snaps to it. */
  readonly isFreehand?: boolean;
  /** Which handles scale it in proportion even without Shift. With `all`, nothing can distort it. */
  readonly proportionalHandles?: 'corners' | 'all-but-sides' | 'all';
}

/** Lets types with different props share a list. */
export const defineElement = <P extends object>(type: ElementType<P>): ElementType =>
  type as unknown as ElementType;
