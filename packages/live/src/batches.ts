import { isObject, parsed, type ElementRecord, type Id, type Props } from '@warpboard/document';
import type * as Y from 'yjs';
import { randomName } from './random-name';

/** Few enough that writing one again, to take something out of it, costs little. */
const BATCH_SIZE = 50;

/** The first states of elements that came in bulk, as arrays under random names. A key each would make joining several times slower. */
export class Batches {
  private readonly members = new Map<string, readonly Props[]>();
  private readonly found = new Map<Id, { readonly name: string; readonly record: Props }>();
  /** No sound client puts an element in two batches. Then the one with the greater name rules. */
  private hasOverlap = false;

  constructor(readonly map: Y.Map<string>) {
    this.readAll();
  }

  get ids(): Iterable<Id> {
    return this.found.keys();
  }

  get(id: Id): Props | undefined {
    return this.found.get(id)?.record;
  }

  add(records: readonly ElementRecord[]): void {
    for (let at = 0; at < records.length; at += BATCH_SIZE)
      this.write(
        randomName(),
        records.slice(at, at + BATCH_SIZE).map((record) => ({ ...record })),
      );
  }

  /** Puts these in place of the records with their ids. Nothing takes one out. */
  revise(records: ReadonlyMap<Id, Props | undefined>): void {
    for (const name of new Set([...records.keys()].map((id) => this.found.get(id)?.name))) {
      if (name === undefined) continue;
      const revised = (record: Props): Props | Props[] =>
        records.has(record.id as Id) ? (records.get(record.id as Id) ?? []) : record;
      this.write(name, this.members.get(name)!.flatMap<Props>(revised));
    }
    if (this.hasOverlap && records.size > 0) this.readAll();
  }

  /** Reads the batches that others have written, and notes the elements in them. */
  follow(names: readonly string[], touched: Set<Id>): void {
    const note = (name: string): void => this.members.get(name)?.forEach(({ id }) => touched.add(id as Id));
    for (const name of names) {
      note(name);
      this.hold(name, this.recordsIn(name));
      note(name);
    }
    if (this.hasOverlap) this.readAll();
  }

  private readAll(): void {
    this.members.clear();
    this.found.clear();
    this.hasOverlap = false;
    for (const name of [...this.map.keys()].sort()) this.hold(name, this.recordsIn(name));
  }

  private recordsIn(name: string): Props[] {
    const values = parsed(this.map.get(name));
    return Array.isArray(values)
      ? (values as unknown[]).filter(isObject).filter(({ id }) => typeof id === 'string')
      : [];
  }

  private write(name: string, records: readonly Props[]): void {
    if (records.length > 0) this.map.set(name, JSON.stringify(records));
    else this.map.delete(name);
    this.hold(name, records);
  }

  private hold(name: string, records: readonly Props[]): void {
    for (const { id } of this.members.get(name) ?? []) this.found.delete(id as Id);
    this.members.set(name, records);
    for (const record of records)
      if (this.found.size === this.found.set(record.id as Id, { name, record }).size) this.hasOverlap = true;
  }
}
