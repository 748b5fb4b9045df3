import {
  isObject,
  parsed,
  richTextSchema,
  type Change,
  type ElementRecord,
  type Id,
  type Props,
  type RichText,
} from '@warpboard/document';
import { Signal } from '@warpboard/editor-utils';
import * as Y from 'yjs';
import { readText, seedOf, writeText } from './shared-text';
import { changedUnits, TEXT_UNIT, unitOfProp, withUnits, type Unit } from './units';

import { Batches } from './batches';
import { randomName } from './random-name';

/** From this many new elements in one commit, they go in batches. */
const BULK = 2000;
const SEPARATOR = '\n';
/** Once one of these is changed, its first value is struck out, or everyone who joins later could read it. */
const TELLING_PROPS = ['text', 'asset', 'alt', 'link', 'points'];

/** What stands under an element's id in `elements`. */
interface Entry {
  /** Tells one life of the element from the next, as when an undo brings it back. Absent once it is deleted. */
  readonly life?: unknown;
  /** Of a deleted group or frame: where it stood, for whatever someone else was putting into it. */
  readonly grave?: unknown;
}

const unitKey = (id: Id, unit: Unit): string => id + SEPARATOR + encodeURIComponent(unit);
const lifeKey = (id: Id, { life }: Entry = {}): string =>
  id + SEPARATOR + (typeof life === 'string' ? life : '');
const idIn = (key: string): Id => key.slice(0, key.lastIndexOf(SEPARATOR));

function unitIn(key: string): Unit {
  try {
    return decodeURIComponent(key.slice(key.lastIndexOf(SEPARATOR) + 1));
  } catch {
    return '';
  }
}

/**
 * How a board lies in a Yjs document. An element is written once, as JSON, and only what is changed later
 * gets a key of its own, so that merging is by field and an untouched element costs next to nothing.
 * Anyone may have written what is read here, and it is still to be checked.
 */
export class BoardDoc {
  /** The elements that an update from elsewhere has touched. */
  readonly touched = new Signal<Iterable<Id>>();
  /** An entry in `elements` overrules them. */
  private readonly batches: Batches;
  private readonly elements: Y.Map<string>;
  /** By element and life, its first state. It is apart from the entry, so that revising it cannot undo a deletion. */
  private readonly bases: Y.Map<string>;
  /** By element and unit, the value that it was last given. */
  private readonly units: Y.Map<string>;
  private readonly unitKeys = new Map<Id, Set<string>>();
  private readonly textOwners = new WeakMap<object, Id>();

  constructor(private readonly doc: Y.Doc) {
    this.batches = new Batches(doc.getMap('batches'));
    this.elements = doc.getMap('elements');
    this.bases = doc.getMap('bases');
    this.units = doc.getMap('units');
    for (const key of this.units.keys()) this.indexUnit(key);
    doc.on('afterTransaction', this.afterTransaction);
  }

  get ids(): Set<Id> {
    const ids = new Set(this.batches.ids);
    for (const id of this.elements.keys()) ids.add(id);
    return ids;
  }

  read(id: Id): { record?: Props; grave?: unknown } {
    const entry = this.entryOf(id);
    const base = this.baseOf(id, entry);
    if (!base) return { grave: entry?.grave };
    const units: [Unit, unknown][] = [];
    for (const key of this.unitKeys.get(id) ?? []) units.push([unitIn(key), parsed(this.units.get(key))]);
    const text = this.textOf(id, entry);
    if (text) {
      const words = readText(text);
      units.push([TEXT_UNIT, words.length > 0 ? words : undefined]);
    }
    return { record: withUnits(base, units) };
  }

  /** `needsGrave` picks the deleted elements that others may still be putting things into. */
  write(changes: readonly Change[], needsGrave: (record: ElementRecord) => boolean): void {
    const { doc, elements, batches } = this;
    const isNew = ({ id, before }: Change): boolean => !before && !elements.has(id) && !batches.get(id);
    const fresh = changes.length >= BULK ? changes.filter(isNew) : [];
    const bulk = new Set(fresh.length >= BULK ? fresh : []);

    // Yjs takes a transaction that applies an update for someone else's, so these come first.
    for (const { id, before, after } of changes)
      if (before && after && before.props.text !== after.props.text) this.seedText(id);

    doc.transact(() => {
      const revised = new Map<Id, Props | undefined>();
      for (const change of changes) {
        const { id, before, after } = change;
        if (before && after) this.update(before, after, revised);
        else if (!bulk.has(change)) {
          this.replace(id, after, before && needsGrave(before) ? before : undefined);
          if (batches.get(id)) revised.set(id, undefined);
        }
      }
      batches.revise(revised);
      batches.add([...bulk].map(({ after }) => after!));
    }, this);
  }

  destroy(): void {
    this.doc.off('afterTransaction', this.afterTransaction);
  }

  private entryOf(id: Id): Entry | undefined {
    const json = this.elements.get(id);
    if (json === undefined) return undefined;
    const entry = parsed(json);
    return isObject(entry) ? entry : {};
  }

  private baseOf(id: Id, entry: Entry | undefined): Props | undefined {
    const base = entry ? entry.life && parsed(this.bases.get(lifeKey(id, entry))) : this.batches.get(id);
    return isObject(base) && base.id === id ? base : undefined;
  }

  /** A text is a root of the document, since two made at once under one key would not merge. It rules once it has had content. */
  private textOf(id: Id, entry: Entry | undefined): Y.Text | undefined {
    const name = lifeKey(id, entry);
    return this.doc.share.get(name)?._start ? this.doc.getText(name) : undefined;
  }

  private seedText(id: Id): void {
    const entry = this.entryOf(id);
    const props = !this.textOf(id, entry) && this.baseOf(id, entry)?.props;
    const words = isObject(props) ? richTextSchema.safeParse(props.text).data : undefined;
    if (words?.length) Y.applyUpdate(this.doc, seedOf(lifeKey(id, entry), words), this);
  }

  /** A revised first state that belongs in a batch is left in `revised`. */
  private update(before: ElementRecord, after: ElementRecord, revised: Map<Id, Props | undefined>): void {
    const { id } = after;
    const units = changedUnits(before, after);
    for (const [unit, value] of units) this.writeUnit(id, unit, value);

    const telling = TELLING_PROPS.filter((name) => units.some(([unit]) => unit === unitOfProp(name)));
    if (telling.length === 0) return;
    const entry = this.entryOf(id);
    const base = this.baseOf(id, entry);
    const props = base?.props;
    if (!isObject(props) || !telling.some((name) => name in props)) return;
    const struck = withUnits(
      base!,
      telling.map((name) => [unitOfProp(name), undefined]),
    );
    if (entry) this.bases.set(lifeKey(id, entry), JSON.stringify(struck));
    else revised.set(id, struck);
  }

  private writeUnit(id: Id, unit: Unit, value: unknown): void {
    // An element of an unknown type may have anything under that name.
    const words = unit === TEXT_UNIT ? richTextSchema.safeParse(value ?? []).data : undefined;
    if (words) writeText(this.doc.getText(lifeKey(id, this.entryOf(id))), words as RichText);
    else this.units.set(unitKey(id, unit), JSON.stringify(value) ?? '');
  }

  /** Ends the element's present life, and begins another if there is a record. */
  private replace(id: Id, record: ElementRecord | undefined, buried: ElementRecord | undefined): void {
    const ended = this.entryOf(id);
    const text = this.textOf(id, ended);
    text?.delete(0, text.length);
    for (const key of this.unitKeys.get(id) ?? []) this.units.delete(key);
    if (ended) this.bases.delete(lifeKey(id, ended));

    const grave = buried && {
      parent: buried.parent,
      order: buried.order,
      localTransform: buried.localTransform,
    };
    const entry = record ? { life: randomName() } : { grave };
    this.elements.set(id, JSON.stringify(entry));
    if (record) this.bases.set(lifeKey(id, entry), JSON.stringify(record));
  }

  private indexUnit(key: string): void {
    const id = idIn(key);
    const keys = this.unitKeys.get(id) ?? new Set();
    if (this.units.has(key)) keys.add(key);
    else keys.delete(key);
    if (keys.size > 0) this.unitKeys.set(id, keys);
    else this.unitKeys.delete(id);
  }

  private ownerOf(text: object): Id | undefined {
    if (!this.textOwners.has(text))
      for (const [name, type] of this.doc.share) this.textOwners.set(type, idIn(name));
    return this.textOwners.get(text);
  }

  private readonly afterTransaction = ({ changed, origin }: Y.Transaction): void => {
    const touched = new Set<Id>();
    for (const [type, changedKeys] of changed as Map<object, Set<string | null>>) {
      const keys = [...changedKeys].filter((key) => key !== null);
      if (type === this.units) for (const key of keys) this.indexUnit(key);
      if (origin === this) continue;
      if (type === this.units || type === this.bases) for (const key of keys) touched.add(idIn(key));
      else if (type === this.elements) for (const id of keys) touched.add(id);
      else if (type === this.batches.map) this.batches.follow(keys, touched);
      else touched.add(this.ownerOf(type) ?? '');
    }
    if (touched.size > 0) this.touched.emit(touched);
  };
}
