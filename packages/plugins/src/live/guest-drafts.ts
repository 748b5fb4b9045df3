import { cycleBreakers, type ElementRecord, type Id } from '@warpboard/document';
import { checkRecord, moveRecords, type Editor } from '@warpboard/editor';
import { Matrix, type Point } from '@warpboard/editor-utils';
import { draftViews, type ViewModel } from '@warpboard/renderer';
import { LASER } from '../laser';
import { Trails } from '../laser/trails';
import type { People, Person } from './people';

/** With more than this, as in a large group, only the outline of a drag is shown. */
const MAX_VIEWS = 1000;

/** Shows others' drags, strokes, warps and lasers as they happen. The board itself changes only when they let go. */
export class GuestDrafts {
  /** By id, the elements as others' gestures have them. */
  shown = new Map<Id, ViewModel>();

  private hidden = new Set<ViewModel>();
  private isStale = false;
  /** Those whose gesture has been committed, while their presence still tells of it. */
  private readonly finished = new WeakSet<Person>();
  private readonly drafted = new Map<Person, ReadonlySet<Id>>();
  private readonly trails: Trails;
  private lasers = new Map<string, (to: Point) => void>();
  private readonly stops: (() => void)[];

  constructor(
    private readonly editor: Editor,
    private readonly people: People,
  ) {
    this.trails = new Trails(editor, 'laser', LASER.lifeMs);
    this.stops = [
      people.changed.listen(() => {
        this.followLasers();
        const isDrafting = [...people.others.values()].some(({ move, drafted }) => move ?? drafted);
        if (isDrafting || this.shown.size > 0) this.invalidate();
      }),
      editor.store.committed.listen(({ changes }) => {
        for (const [person, ids] of this.drafted)
          if (changes.some(({ id }) => ids.has(id))) this.finished.add(person);
        if (this.shown.size > 0) this.invalidate();
      }),
      editor.frames.tick.listen(() => this.isStale && this.update([...people.others.values()])),
    ];
  }

  destroy(): void {
    for (const stop of this.stops) stop();
    this.update([]);
  }

  private invalidate(): void {
    this.isStale = true;
    this.editor.frames.request();
  }

  private followLasers(): void {
    const lasers: GuestDrafts['lasers'] = new Map();
    for (const { key, cursor, hasLaser } of this.people.others.values()) {
      if (!cursor || !hasLaser) continue;
      lasers.set(key, this.lasers.get(key) ?? this.trails.begin(cursor, LASER.radius));
      lasers.get(key)!(cursor);
    }
    this.lasers = lasers;
  }

  private recordsOf({ move, drafted, selected }: Person): ElementRecord[] {
    const { editor } = this;
    const unchecked = drafted ?? (move ? moveRecords(editor.viewsOf(selected), Matrix.from(move)) : []);
    const records = new Map(
      unchecked
        .flatMap((value) => checkRecord(editor.types, value).record ?? [])
        .map((record) => [record.id, record]),
    );
    let count = records.size;
    for (const view of editor.viewsOf([...records.keys()])) view.walk(() => count++);
    const isCyclic =
      cycleBreakers(records.values(), (id) => records.get(id) ?? editor.store.get(id)).length > 0;
    return count > MAX_VIEWS || isCyclic ? [] : [...records.values()];
  }

  private viewsOf(records: readonly ElementRecord[]): readonly ViewModel[] {
    try {
      return draftViews(this.editor.scene, records).views;
    } catch {
      return [];
    }
  }

  private update(people: readonly Person[]): void {
    const { preview, scene } = this.editor;
    this.isStale = false;
    this.shown = new Map();
    this.drafted.clear();
    for (const person of people) {
      const records = this.finished.has(person) ? [] : this.recordsOf(person);
      if (records.length === 0) continue;
      this.drafted.set(person, new Set(records.map(({ id }) => id)));
      for (const view of this.viewsOf(records)) this.shown.set(view.id, view);
    }

    const hidden = new Set(this.editor.viewsOf([...this.shown.keys()]));
    const returning = [...this.hidden].filter((view) => !hidden.has(view));
    const leaving = [...hidden].filter((view) => !this.hidden.has(view));
    for (const view of returning) preview.standIns.delete(view);
    for (const view of leaving) preview.standIns.set(view, []);
    this.hidden = hidden;
    preview.guests = [...this.shown.values()].filter((view) => view.hasInk);
    scene.repaint([...returning, ...leaving]);
  }
}
