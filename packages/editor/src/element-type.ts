import {
  isDeepEqual,
  validate,
  withFields,
  type ElementRecord,
  type Id,
  type Props,
} from '@warpboard/document';
import type { Matrix, Size } from '@warpboard/editor-utils';
import type { Deriver, Drawing, LookUp, TextMeasurer } from '@warpboard/renderer';
import type * as z from 'zod/mini';
import type { TextBox } from './text-box';

/** An element as its type sees it: a box whose top-left is the origin, with every prop filled in. */
export interface Element<P> extends Size {
  readonly props: P;
}

export interface DrawContext {
  readonly measureText: TextMeasurer;
}

/** Another element, as one that follows it sees it. */
export interface Leader extends Element<Props> {
  readonly type: string;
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
  /** The world matrix of an element that rides on another, while it does. Pure. */
  follow?(element: Element<P>, lookUp: (id: Id) => Leader | undefined): Matrix | undefined;
  /** The props of a copy that refers to other elements. `copyOf` gives nothing for one that was not copied along. */
  relink?(element: Element<P>, copyOf: (id: Id) => Id | undefined): Partial<P>;
  /**
   * An element with words is never mirrored as a whole. This gives the props that mirror the rest
   * of it within its box. `axisOf` tells of other elements that were flipped along with it in that way.
   */
  mirror?(element: Element<P>, axis: Axis | undefined, axisOf: (id: Id) => Axis | undefined): Partial<P>;
  /** New elements of it start from its own defaults and its own last style, not from the shared one. */
  readonly hasOwnStyle?: boolean;
  /** It is no more than its children: it takes their bounds, and goes when the last of them does. */
  readonly isGroup?: boolean;
  /** It is no more than its words, and goes when the last of them does. */
  readonly isText?: boolean;
  /** Which handles scale it in proportion even without Shift. With `all`, nothing can distort it. */
  readonly proportionalHandles?: 'corners' | 'all-but-sides' | 'all';
}

/** Lets types with different props share a list. */
export const defineElement = <P extends object>(type: ElementType<P>): ElementType =>
  type as unknown as ElementType;

/** Stands for an element that this version cannot draw, so that it can still be seen, moved and kept. */
function placeholder({ width, height }: Size): Drawing {
  return [{ kind: 'box', x: 0, y: 0, width, height, fill: '#8080801a', stroke: '#808080', strokeWidth: 1 }];
}

/** The known types, and the one way in which their hooks are applied to records. */
export class ElementTypes implements Deriver {
  private readonly types = new Map<string, ElementType>();

  constructor(readonly context: DrawContext) {}

  register(type: ElementType): void {
    this.types.set(type.name, type);
  }

  get all(): ElementType[] {
    return [...this.types.values()];
  }

  of(record: Pick<ElementRecord, 'type'>): ElementType | undefined {
    return this.types.get(record.type);
  }

  require(name: string): ElementType {
    const type = this.types.get(name);
    if (!type)
      throw new Error(`Unknown element type "${name}". The types are ${[...this.types.keys()].join(', ')}.`);
    return type;
  }

  /** With the defaults filled in. */
  propsOf(record: ElementRecord): Props {
    return { ...this.of(record)?.defaults, ...record.props };
  }

  draw(record: ElementRecord): Drawing {
    try {
      return this.of(record)?.draw(this.elementOf(record), this.context) ?? placeholder(record);
    } catch (error) {
      console.warn(`Element ${record.id} cannot be drawn.`, error);
      return placeholder(record);
    }
  }

  follow(record: ElementRecord, lookUp: LookUp): Matrix | undefined {
    return this.of(record)?.follow?.(this.elementOf(record), (id) => {
      const view = lookUp(id);
      return view && { ...this.elementOf(view.record), type: view.record.type, world: view.world };
    });
  }

  textBoxOf(record: ElementRecord): TextBox | undefined {
    return this.of(record)?.textBox?.(this.elementOf(record), this.context);
  }

  relinked(record: ElementRecord, copyOf: (id: Id) => Id | undefined): ElementRecord {
    const props = this.of(record)?.relink?.(this.elementOf(record), copyOf);
    return props ? this.withProps(record, props) : record;
  }

  mirrored(record: ElementRecord, axisOf: (id: Id) => Axis | undefined): ElementRecord {
    const props = this.of(record)?.mirror?.(this.elementOf(record), axisOf(record.id), axisOf);
    return props ? this.withProps(record, props) : record;
  }

  /** Checks props that come from outside. */
  validate(typeName: string, props: unknown, subject: string): Props {
    const type = this.types.get(typeName);
    return type ? validate(type.schema, props, `${subject}'s props`) : (props as Props);
  }

  /** Props merge key by key, and undefined restores a default. */
  withProps(record: ElementRecord, changes: Props): ElementRecord {
    const type = this.of(record);
    const changed = { ...record, props: mergeProps(record.props, changes, type) };
    if (!type?.fit) return changed;
    const {
      width = record.width,
      height = record.height,
      props = {},
    } = type.fit(this.elementOf(changed), this.context);
    return { ...changed, width, height, props: mergeProps(changed.props, props, type) };
  }

  resized(record: ElementRecord, to: Resizing): ElementRecord {
    const props = this.of(record)?.resize?.(this.elementOf(record), to) ?? {};
    return this.withProps({ ...record, width: to.width, height: to.height }, props);
  }

  /** `P` is the caller's word for what the record's type holds. */
  elementOf<P = Props>(record: ElementRecord): Element<P> {
    return { width: record.width, height: record.height, props: this.propsOf(record) as P };
  }
}

function mergeProps(props: Props, changes: Props, type: ElementType | undefined): Props {
  const stored: Record<string, unknown> = {};
  let differs = false;
  for (const key in changes) {
    const value = isDeepEqual(changes[key], type?.defaults[key]) ? undefined : changes[key];
    if (value === props[key]) continue;
    stored[key] = value;
    differs = true;
  }
  return differs ? withFields(props, stored) : props;
}
