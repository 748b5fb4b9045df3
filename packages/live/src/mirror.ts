import { isObject, type Change, type ElementRecord, type Id, type Store } from '@warpboard/document';
import { checkRecord, type ElementTypes } from '@warpboard/editor';
import type * as Y from 'yjs';
import { BoardDoc } from './board-doc';
import { Nesting } from './nesting';

/** Writes a store's own edits into a Yjs document, and keeps the store showing what the document holds. */
export class Mirror {
  private readonly board: BoardDoc;
  private readonly nesting: Nesting;
  /** While an update is being read, its checked records. */
  private arriving = new Map<Id, ElementRecord | undefined>();
  private readonly stopListening: () => void;

  /** `source` is the side that has the board to begin with. */
  constructor(
    private readonly store: Store,
    private readonly types: ElementTypes,
    doc: Y.Doc,
    source: 'store' | 'document',
  ) {
    this.board = new BoardDoc(doc);
    this.nesting = new Nesting((id) => (this.arriving.has(id) ? this.arriving : store).get(id) !== undefined);

    if (source === 'store')
      this.write([...store.all()].map((after) => ({ id: after.id, before: undefined, after })));
    else {
      const { ids } = this.board;
      for (const { id } of store.all()) ids.add(id);
      this.show(ids);
    }

    this.board.touched.listen((ids) => this.show(ids));
    this.stopListening = store.committed.listen(({ changes, origin }) => {
      if (origin === 'user' || origin === 'history') this.write(changes);
    });
  }

  destroy(): void {
    this.stopListening();
    this.board.destroy();
  }

  private write(changes: readonly Change[]): void {
    const { nesting, types } = this;
    this.board.write(changes, (record) => {
      const type = types.of(record);
      return !!(type?.isGroup ?? type?.isFrame) || nesting.hasChildren(record.id);
    });

    for (const { id, before, after } of changes) {
      if (!before) nesting.note(id, after);
      // A displaced element's record is not what the document has.
      else if (!after || before.parent !== after.parent || nesting.isDisplaced(id)) this.read(id);
    }
    // The commit's other listeners must hear of it before they hear of the next.
    if (nesting.isStale) queueMicrotask(() => this.show([]));
  }

  private read(id: Id): ElementRecord | undefined {
    const { record: unchecked, grave } = this.board.read(id);
    const record = unchecked && checkRecord(this.types, unchecked).record;
    const place = isObject(grave)
      ? checkRecord(this.types, { ...grave, id, type: '', width: 0, height: 0, props: {} }).record
      : undefined;
    this.nesting.note(id, record, place);
    return record;
  }

  private show(ids: Iterable<Id>): void {
    const { arriving, nesting } = this;
    for (const id of ids) arriving.set(id, this.read(id));
    for (const id of nesting.settle()) if (!arriving.has(id)) arriving.set(id, this.read(id));

    const put: ElementRecord[] = [];
    const remove: Id[] = [];
    for (const [id, record] of arriving) {
      if (record) put.push(nesting.place(record));
      else remove.push(id);
    }
    this.arriving = new Map();
    this.store.transact({ put, remove }, 'remote');
  }
}
