import {
  isDeepEqual,
  isObject,
  PropsMemo,
  sharedProps,
  validate,
  withFields,
  type ElementRecord,
  type Id,
  type Props,
} from '@warpboard/document';
import { Matrix } from '@warpboard/editor-utils';
import {
  placeholder,
  type Deriver,
  type Drawing,
  type LookUp,
  type Surroundings,
  type TextMeasurer,
} from '@warpboard/renderer';
import type { Axis, DrawContext, Element, ElementType, Resizing } from './element-type';
import { targetOf, type Target } from './target';
import type { TextBox } from './text-box';

export const NO_PROPS: Props = {};

/** The known types, and the one way in which their hooks are applied to records. */
export class ElementTypes implements Deriver {
  private readonly types = new Map<string, ElementType>();

  private readonly checked = new Map<ElementType, Record<'given' | 'stored', PropsMemo<Props>>>();
  /** The props last filled in, which the several hooks of one element all ask for. */
  private filled: { type: string; given: Props; props: Props } | undefined;
  private latest: ElementType | undefined;
  readonly context: DrawContext;

  /** `lookUp` finds elements as they are committed. */
  constructor(
    measureText: TextMeasurer,
    private readonly lookUp: LookUp,
  ) {
    this.context = { measureText, target: () => undefined };
  }

  register(type: ElementType): void {
    this.types.set(type.name, type);
    this.checked.set(type, { given: new PropsMemo(), stored: new PropsMemo() });
    this.filled = this.latest = undefined;
  }

  get all(): ElementType[] {
    return [...this.types.values()];
  }

  of(record: Pick<ElementRecord, 'type'>): ElementType | undefined {
    if (record.type !== this.latest?.name) this.latest = this.types.get(record.type);
    return this.latest;
  }

  require(name: string): ElementType {
    const type = this.types.get(name);
    if (!type)
      throw new Error(`Unknown element type "${name}". The types are ${[...this.types.keys()].join(', ')}.`);
    return type;
  }

  /** With the defaults filled in. */
  propsOf(record: ElementRecord): Props {
    const { type, props: given } = record;
    if (this.filled?.given !== given || this.filled.type !== type)
      this.filled = { type, given, props: { ...this.of(record)?.defaults, ...given } };
    return this.filled.props;
  }

  isConnector(record: ElementRecord): boolean {
    return this.of(record)?.release !== undefined;
  }

  /** What the type's hooks are given with this record. */
  contextOf(record: ElementRecord, surroundings?: Surroundings): DrawContext {
    if (!this.isConnector(record)) return this.context;
    const { lookUp = this.lookUp, parentWorld = () => this.lookUp(record.parent ?? '')?.world } =
      surroundings ?? {};
    const target = (id: Id): Target | undefined => {
      const view = lookUp(id);
      if (!view || this.isConnector(view.record)) return undefined;
      return targetOf(view, Matrix.from(record.localTransform).prepend(parentWorld() ?? Matrix.IDENTITY));
    };
    return { ...this.context, target };
  }

  draw(record: ElementRecord, surroundings?: Surroundings): Drawing {
    try {
      return (
        this.of(record)?.draw(this.elementOf(record), this.contextOf(record, surroundings)) ??
        placeholder(record)
      );
    } catch (error) {
      console.warn(`Element ${record.id} cannot be drawn.`, error);
      return placeholder(record);
    }
  }

  follows(record: ElementRecord): boolean {
    return this.of(record)?.follow !== undefined;
  }

  follow(record: ElementRecord, lookUp: LookUp): Matrix | undefined {
    return this.of(record)?.follow?.(this.elementOf(record), (id) => {
      const view = lookUp(id);
      return view && { ...this.elementOf(view.record), type: this.of(view.record), world: view.world };
    });
  }

  textBoxOf(record: ElementRecord): TextBox | undefined {
    return this.of(record)?.textBox?.(this.elementOf(record), this.contextOf(record));
  }

  grownForWords(record: ElementRecord): ElementRecord {
    const height = this.of(record)?.heightForWords?.(this.elementOf(record), this.context) ?? 0;
    return height > record.height ? { ...record, height } : record;
  }

  relinked(record: ElementRecord, copyOf: (id: Id) => Id | undefined): ElementRecord {
    const props = this.of(record)?.relink?.(this.elementOf(record), copyOf);
    return props ? this.withProps(record, props) : record;
  }

  released(record: ElementRecord, keeps: (id: Id) => boolean): ElementRecord {
    const props = this.of(record)?.release?.(this.elementOf(record), this.contextOf(record), keeps);
    return props ? this.withProps(record, props) : record;
  }

  /** The props, with any points that the API has in world space put through a matrix. */
  mapPoints(typeName: string, props: Props, matrix: () => Matrix): Props {
    const type = this.types.get(typeName);
    return type?.mapPoints ? { ...props, ...type.mapPoints(props, matrix()) } : props;
  }

  mirrored(record: ElementRecord, axisOf: (id: Id) => Axis | undefined): ElementRecord {
    const props = this.of(record)?.mirror?.(this.elementOf(record), axisOf(record.id), axisOf);
    return props ? this.withProps(record, props) : record;
  }

  /** Checks props that come from outside. */
  validate(typeName: string, props: unknown, subject: string): Props {
    const type = this.types.get(typeName);
    if (!type) return props as Props;
    const check = (given: unknown): Props => validate(type.schema, given, `${subject}'s props`);
    return isObject(props) ? this.checked.get(type)!.given.get(props, check) : check(props);
  }

  /** The same, as a new element stores them. */
  validateNew(type: ElementType, props: Props, subject: string): Props {
    return this.checked
      .get(type)!
      .stored.get(props, (given) =>
        mergeProps(NO_PROPS, validate(type.schema, given, `${subject}'s props`), type),
      );
  }

  /** Props merge key by key, and undefined restores a default. */
  withProps(record: ElementRecord, changes: Props): ElementRecord {
    const type = this.of(record);
    const merged = mergeProps(record.props, changes, type);
    const changed = merged === record.props ? record : { ...record, props: merged };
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
  return differs ? sharedProps(withFields(props, stored)) : props;
}
