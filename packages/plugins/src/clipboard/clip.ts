import { assetOf, validate, withFields, type AssetStore, type ElementRecord } from '@warpboard/document';
import {
  admit,
  adoptRecords,
  checkRecord,
  detacher,
  placedAt,
  Remarks,
  type Editor,
} from '@warpboard/editor';
import { finish, Matrix, rectCentre, subtract, type Point } from '@warpboard/editor-utils';
import { boundsAround, type ViewModel } from '@warpboard/renderer';
import * as z from 'zod/mini';

const TYPE = 'warpboard/clipboard';
const VERSION = 1;
const OPENING = `{"type":"${TYPE}"`;

const clipSchema = z.object({
  version: z.number().check(z.lte(VERSION, 'they were copied from a newer version of Warpboard')),
  /** The stored board that has the files of its pictures. */
  board: z.optional(z.string()),
  centre: z.object({ x: z.number(), y: z.number() }),
  /** Bottom first and parents first, with the top-level ones placed in the world. */
  records: z.array(z.unknown()),
});

export const isClip = (text: string): boolean => text.startsWith(OPENING);

/** The elements and whatever rides on them, let go of all others. */
export function clipOf(
  editor: Editor,
  chosen: readonly ViewModel[],
): { centre: Point; records: ElementRecord[] } {
  const roots = editor.scene.inStackingOrder(editor.scene.withFollowers(chosen));
  const detach = detacher(editor, roots);

  const records: ElementRecord[] = [];
  for (const root of roots) {
    root.walk((view) => {
      const record = placedAt(detach(view), view === root ? view.world : view.local, undefined);
      records.push(view === root ? withFields(record, { parent: undefined }) : record);
    });
  }
  return { centre: rectCentre(boundsAround(roots)), records };
}

/** For a paste in the same page, from a board that is not stored. */
let lastSource: WeakRef<AssetStore> | undefined;

/** Images go by hash, since every tab can reach their bytes. */
export function writeClip(editor: Editor, chosen: readonly ViewModel[]): string {
  lastSource = new WeakRef(editor.assets);
  return JSON.stringify({
    type: TYPE,
    version: VERSION,
    board: editor.stored?.id,
    ...clipOf(editor, chosen),
  });
}

/** New records for a clip, centred on a point and above all others. Throws if any part of it is faulty. */
export function readClip(editor: Editor, text: string, at: Point): ElementRecord[] {
  const { centre, records, board } = validate(clipSchema, JSON.parse(text), 'The copied elements');
  const remarks = new Remarks();
  const admitted = finish(admit(editor.types, records, remarks));
  // Only damage can put a fault in a clip, and the originals are still there to be copied again.
  if (remarks.all.length > 0)
    for (const record of records) {
      const { fault } = checkRecord(editor.types, record);
      if (fault) throw new Error(`A copied element has a faulty “${fault}”.`);
    }
  for (const hash of admitted.map(assetOf)) {
    const blob = hash && lastSource?.deref()?.peek(hash);
    if (blob) editor.assets.keep({ hash, blob });
    else if (hash && board) editor.stored?.borrow(hash, board);
  }
  const { x, y } = subtract(at, centre);
  return adoptRecords(editor, admitted, new Matrix().translate(x, y));
}
