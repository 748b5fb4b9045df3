import {
  orderBetween,
  recordSchema,
  validate,
  withFields,
  type ElementRecord,
  type Id,
} from '@warpboard/document';
import { detacher, placedAt, type Editor } from '@warpboard/editor';
import { Extent, Matrix, rectCentre, subtract, type Point } from '@warpboard/editor-utils';
import type { ViewModel } from '@warpboard/renderer';
import * as z from 'zod/mini';

const TYPE = 'warpboard/clipboard';
const VERSION = 1;
const OPENING = `{"type":"${TYPE}"`;
const MAX_DEPTH = 200;

const clipSchema = z.object({
  version: z.number().check(z.lte(VERSION, 'they were copied from a newer version of Warpboard')),
  centre: z.object({ x: z.number(), y: z.number() }),
  /** Bottom first and parents first, with the top-level ones placed in the world. */
  records: z.array(recordSchema),
});

export const isClip = (text: string): boolean => text.startsWith(OPENING);

/** The elements and whatever rides on them, as text. Images go by hash, since every tab shares their bytes. */
export function writeClip(editor: Editor, chosen: readonly ViewModel[]): string {
  const roots = editor.scene.inStackingOrder(editor.scene.withFollowers(chosen));
  const detach = detacher(editor, roots);
  const extent = new Extent();
  const records: ElementRecord[] = [];
  for (const root of roots) {
    root.addTo(extent);
    root.walk((view) => {
      const record = placedAt(detach(view), view === root ? view.world : view.local, undefined);
      records.push(view === root ? withFields(record, { parent: undefined }) : record);
    });
  }
  return JSON.stringify({ type: TYPE, version: VERSION, centre: rectCentre(extent.toRect()), records });
}

/** New records for a clip, centred on a point and above all others. Throws if any part of it is faulty. */
export function readClip(editor: Editor, text: string, at: Point): ElementRecord[] {
  const { centre, records } = validate(clipSchema, JSON.parse(text), 'The copied elements');
  const shift = subtract(at, centre);
  const copies = new Map<Id, { id: Id; depth: number }>();
  const topOrders = new Map<Id | undefined, string | undefined>([[undefined, editor.scene.topOrder]]);

  const renamed = records.map((record, index): ElementRecord => {
    const subject = `Copied element ${index}`;
    const parent = record.parent === undefined ? undefined : copies.get(record.parent);
    const copy = { id: editor.createId(), depth: (parent?.depth ?? 0) + 1 };
    const local = Matrix.from(record.localTransform);
    if (!local.isInvertible) throw new Error(`${subject} is squashed to nothing.`);
    if (copy.depth > MAX_DEPTH) throw new Error(`${subject} lies more than ${MAX_DEPTH} groups deep.`);
    copies.set(record.id, copy);
    const order = orderBetween(topOrders.get(parent?.id), null);
    topOrders.set(parent?.id, order);
    const localTransform = (parent ? local : local.translate(shift.x, shift.y)).toArray();
    const props = editor.types.validate(record.type, record.props, subject);
    return withFields<ElementRecord>(record, {
      id: copy.id,
      parent: parent?.id,
      order,
      localTransform,
      props,
    });
  });
  return renamed.map((record) => editor.types.relinked(record, (id) => copies.get(id)?.id));
}
