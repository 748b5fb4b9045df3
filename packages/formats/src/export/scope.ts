import {
  ordersBetween,
  toPlainText,
  withFields,
  type ElementRecord,
  type Id,
  type RichText,
} from '@warpboard/document';
import { inReadingOrder, placedAt, type Editor } from '@warpboard/editor';
import { outermost, type ViewModel } from '@warpboard/renderer';

/** The outermost of the elements that an export holds, bottom first. */
export function rootsOf(editor: Editor, ids: readonly Id[] | undefined): readonly ViewModel[] {
  const { scene } = editor;
  if (!ids) return scene.roots;
  const unknown = ids.find((id) => !scene.get(id));
  if (unknown !== undefined) throw new Error(`There is no element with the id “${unknown}”.`);
  return scene.inStackingOrder([...outermost(scene.withFollowers(editor.viewsOf(ids)))]);
}

/** The records of these elements and their members, as a board that refers to nothing else. */
export function recordsOf(
  { scene, types }: Editor,
  roots: readonly ViewModel[],
  keepsHidden: boolean,
): ElementRecord[] {
  const views: ViewModel[] = [];
  const add = (view: ViewModel): void => {
    if (keepsHidden || !view.hidden) views.push(view);
  };
  for (const root of roots) root.walk(add);
  if (views.length === scene.rank().length) return views.map(({ record }) => record);

  const kept = new Set(views.map(({ id }) => id));
  const orders = ordersBetween(null, null, roots.length);
  const orderOf = new Map(roots.map((root, i) => [root, orders[i]!]));
  return views.map((view) => {
    const released = types.released(view.record, (id) => kept.has(id));
    const record = types.relinked(released, (id) => (kept.has(id) ? id : undefined));
    const order = orderOf.get(view);
    const placed = placedAt(record, order ? view.world : view.local, undefined);
    return order ? withFields(placed, { parent: undefined, order }) : placed;
  });
}

/** The frames in reading order. A name may be empty. */
export function framesOf({ scene, types }: Editor): { id: Id; name: string }[] {
  const frames = inReadingOrder(scene.rank().filter(({ record }) => types.of(record)?.isFrame));
  return frames.map(({ id, record }) => ({ id, name: toPlainText((record.props.text ?? []) as RichText) }));
}
