import { ordersAbove, type ElementRecord, type Id } from '@warpboard/document';
import type { Matrix } from '@warpboard/editor-utils';
import type { ViewModel } from '@warpboard/renderer';
import type { Editor } from '../editor';
import { transformAfter } from './placement';

export interface Copies {
  /** Parents first. */
  readonly records: ElementRecord[];
  /** The copies of the elements that were asked for, without their descendants. */
  readonly ids: Id[];
}

/** Gives the records of elements that are to be copied, with connectors letting go of what is left behind. */
export function detacher(
  { scene, types }: Editor,
  copied: readonly ViewModel[],
): (view: ViewModel) => ElementRecord {
  const chosen = new Set(scene.attachments.isEmpty ? [] : copied);
  const isCopied = (view: ViewModel | undefined): boolean =>
    !!view && (chosen.has(view) || isCopied(view.parent));
  return (view) =>
    scene.attachments.has(view) ? types.released(view.record, (id) => isCopied(scene.get(id))) : view.record;
}

/** Copies of the elements and of what rides on them, moved by a world matrix, each on top of its siblings. Nothing is committed. */
export function duplicateRecords(editor: Editor, views: readonly ViewModel[], matrix: Matrix): Copies {
  const { scene, types } = editor;
  const originals = scene.inStackingOrder(scene.withFollowers(views));
  const detach = detacher(editor, originals);
  const records: ElementRecord[] = [];
  const models: ViewModel[] = [];
  /** By rank, which is far quicker than by id. */
  const copyIds = Array<Id | undefined>(scene.rank().length);
  const copy = (view: ViewModel, record: ElementRecord): void => {
    copyIds[view.rank] = record.id;
    models.push(view);
    records.push(record);
    for (const child of view.children)
      copy(child, {
        ...detach(child),
        id: editor.createId(),
        parent: record.id,
        localTransform: child.local.toArray(),
      });
  };
  for (const [parent, siblings] of byParent(originals)) {
    const orders = ordersAbove((parent?.children ?? scene.roots).at(-1)!.record.order, siblings.length);
    siblings.forEach((view, i) => {
      const localTransform = transformAfter(view, matrix);
      copy(view, { ...detach(view), id: editor.createId(), order: orders[i]!, localTransform });
    });
  }
  scene.expectCopiesOf(models);
  const copyOf = (id: Id): Id | undefined => copyIds[scene.get(id)?.rank ?? -1];
  return {
    records: records.map((record) => types.relinked(record, copyOf)),
    ids: views.map(({ rank }) => copyIds[rank]!),
  };
}

function byParent(views: readonly ViewModel[]): Map<ViewModel | undefined, ViewModel[]> {
  const families = new Map<ViewModel | undefined, ViewModel[]>();
  for (const view of views) {
    const siblings = families.get(view.parent);
    if (siblings) siblings.push(view);
    else families.set(view.parent, [view]);
  }
  return families;
}
