import {
  isObject,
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
import { changedUnits, TEXT_UNIT, withUnits, type Unit } from './units';

/** From this many new elements in one commit, they go in batches. A key each would make joining several times slower. */
const BULK = 2000;
const BATCH_SIZE = 500;
const SEPARATOR = '\n';

/** What stands under an element's id in `elements`. */
interface Entry {
  /** As it was made, or as an undo brought it back. Absent once it is deleted. */
  readonly record?: unknown;
  /** Tells one life of the element from the next. */
  readonly life?: unknown;
  /** Of a deleted group or frame: where it stood, for whatever someone else was putting into it. */
  readonly grave?: unknown;
}

function parsed(json: unknown): unknown {
  try {
    return JSON.parse(json as string);
  } catch {
    return undefined;
  }
}

const randomName = (): string => crypto.getRandomValues(new BigUint64Array(1))[0]!.toString(36);
const unitKey = (id: Id, unit: Unit): string => id + SEPARATOR + encodeURIComponent(unit);
const textName = (id: Id, { life }: Entry): string => id + SEPARATOR + (typeof life === 'string' ? life : '');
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

  /** Arrays of records, under random names. An entry in `elements` overrules them. */
  private readonly batches: Y.Map<string>;
  private readonly elements: Y.Map<string>;
  /** By element and unit, the value that it was last given. */
  private readonly units: Y.Map<string>;

  private readonly batched = new Map<Id, Props>();
  private readonly unitKeys = new Map<Id, Set<string>>();
  private readonly textOwners = new WeakMap<object, Id>();

  constructor(private readonly doc: Y.Doc) {
    this.batches = doc.getMap('batches');
    this.elements = doc.getMap('elements');
    this.units = doc.getMap('units');
    this.readBatches();
    for (const key of this.units.keys()) this.indexUnit(key);
    doc.on('afterTransaction', this.afterTransaction);
  }

  get ids(): Set<Id> {
    const ids = new Set(this.batched.keys());
    for (const id of this.elements.keys()) ids.add(id);
    return ids;
  }

  read(id: Id): { record?: Props; grave?: unknown } {
    const entry = this.entryOf(id);
    if (!isObject(entry.record) || entry.record.id !== id) return { grave: entry.grave };
    const units: [Unit, unknown][] = [];
    for (const key of this.unitKeys.get(id) ?? []) units.push([unitIn(key), parsed(this.units.get(key))]);
    const text = this.textOf(id, entry);
    if (text) {
      const words = readText(text);
      units.push([TEXT_UNIT, words.length > 0 ? words : undefined]);
    }
    return { record: withUnits(entry.record, units) };
  }

  /** `needsGrave` picks the deleted elements that others may still be putting things into. */
  write(changes: readonly Change[], needsGrave: (record: ElementRecord) => boolean): void {
    const { doc, elements } = this;
    const isNew = ({ id, before }: Change): boolean => !before && !elements.has(id) && !this.batched.has(id);
    const fresh = changes.length >= BULK ? changes.filter(isNew) : [];
    const bulk = new Set(fresh.length >= BULK ? fresh : []);

    // Yjs takes a transaction that applies an update for someone else's, so these come first.
    for (const { id, before, after } of changes)
      if (before && after && before.props.text !== after.props.text) this.seedText(id);

    doc.transact(() => {
      for (const change of changes) {
        const { id, before, after } = change;
        if (before && after)
          for (const [unit, value] of changedUnits(before, after)) this.writeUnit(id, unit, value);
        else if (after && !bulk.has(change)) this.replace(id, { record: after, life: randomName() });
        else if (before) {
          const { parent, order, localTransform } = before;
          this.replace(id, needsGrave(before) ? { grave: { parent, order, localTransform } } : {});
        }
      }
      for (let at = 0; at < bulk.size; at += BATCH_SIZE) {
        const records = fresh.slice(at, at + BATCH_SIZE).map(({ after }) => after!);
        this.batches.set(randomName(), JSON.stringify(records));
        for (const record of records) this.batched.set(record.id, { ...record });
      }
    }, this);
  }

  destroy(): void {
    this.doc.off('afterTransaction', this.afterTransaction);
  }

  private entryOf(id: Id): Entry {
    const json = this.elements.get(id);
    if (json === undefined) return { record: this.batched.get(id) };
    const entry = parsed(json);
    return isObject(entry) ? entry : {};
  }

  /** A text is a root of the document, since two made at once under one key would not merge. It rules once it has had content. */
  private textOf(id: Id, entry: Entry): Y.Text | undefined {
    const name = textName(id, entry);
    return this.doc.share.get(name)?._start ? this.doc.getText(name) : undefined;
  }

  private seedText(id: Id): void {
    const entry = this.entryOf(id);
    if (this.textOf(id, entry) || !isObject(entry.record) || !isObject(entry.record.props)) return;
    const words = richTextSchema.safeParse(entry.record.props.text).data;
    if (words?.length) Y.applyUpdate(this.doc, seedOf(textName(id, entry), words), this);
  }

  private writeUnit(id: Id, unit: Unit, value: unknown): void {
    // An element of an unknown type may have anything under that name.
    const words = unit === TEXT_UNIT ? richTextSchema.safeParse(value ?? []).data : undefined;
    if (words) writeText(this.doc.getText(textName(id, this.entryOf(id))), words as RichText);
    else this.units.set(unitKey(id, unit), JSON.stringify(value) ?? '');
  }

  private replace(id: Id, entry: Entry): void {
    const text = this.textOf(id, this.entryOf(id));
    text?.delete(0, text.length);
    for (const key of this.unitKeys.get(id) ?? []) this.units.delete(key);
    this.elements.set(id, JSON.stringify(entry));
  }

  private indexUnit(key: string): void {
    const id = idIn(key);
    const keys = this.unitKeys.get(id) ?? new Set();
    if (this.units.has(key)) keys.add(key);
    else keys.delete(key);
    if (keys.size > 0) this.unitKeys.set(id, keys);
    else this.unitKeys.delete(id);
  }

  /** Says whether they were all of new elements. Of two batches with the same element, the one with the greater name rules. */
  private readBatches(
    names: readonly string[] = [...this.batches.keys()].sort(),
    touched?: Set<Id>,
  ): boolean {
    let areNew = true;
    for (const name of names) {
      const records = parsed(this.batches.get(name));
      for (const record of Array.isArray(records) ? (records as unknown[]) : []) {
        if (!isObject(record) || typeof record.id !== 'string') continue;
        if (this.batched.size === this.batched.set(record.id, record).size) areNew = false;
        touched?.add(record.id);
      }
    }
    return areNew;
  }

  private ownerOf(text: object): Id | undefined {
    if (!this.textOwners.has(text))
      for (const [name, type] of this.doc.share) this.textOwners.set(type, idIn(name));
    return this.textOwners.get(text);
  }

  private readonly afterTransaction = ({ changed, origin, beforeState }: Y.Transaction): void => {
    const touched = new Set<Id>();
    for (const [type, changedKeys] of changed as Map<object, Set<string | null>>) {
      const keys = [...changedKeys].filter((key) => key !== null);
      if (type === this.units) for (const key of keys) this.indexUnit(key);
      if (origin === this) continue;

      if (type === this.units) for (const key of keys) touched.add(idIn(key));
      else if (type === this.elements) for (const id of keys) touched.add(id);
      else if (type !== this.batches) touched.add(this.ownerOf(type) ?? '');
      else {
        const isFirstValue = (name: string): boolean => {
          const { left, id } = this.batches._map.get(name)!;
          return !left && id.clock >= (beforeState.get(id.client) ?? 0);
        };
        if (keys.every(isFirstValue) && this.readBatches(keys, touched)) continue;
        // No sound client changes a batch. Every copy must still read the same board.
        for (const id of this.batched.keys()) touched.add(id);
        this.batched.clear();
        this.readBatches(undefined, touched);
      }
    }
    if (touched.size > 0) this.touched.emit(touched);
  };
}
