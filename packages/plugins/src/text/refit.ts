import type { Id } from '@warpboard/document';
import type { Editor } from '@warpboard/editor';
import type { TextPrimitive } from '@warpboard/renderer';

declare module '@warpboard/editor' {
  interface EditorCommands {
    /** Lays out again the words that a newly arrived font may change, and gives their elements. */
    retypeset(isAffected: (text: TextPrimitive) => boolean): Id[];
    /** Mends stored sizes that were measured without the right font. It is no undo step. */
    refit(ids: Iterable<Id>): void;
  }
}

export function addRefitting(editor: Editor): void {
  const { scene, store, types, frames } = editor;
  const mended = new Set<Id>();
  const undone = new Set<Id>();

  editor.provide({
    retypeset(isAffected) {
      scene.refresh();
      const views = scene
        .rank()
        .filter(({ drawing }) =>
          drawing.some((primitive) => primitive.kind === 'text' && isAffected(primitive)),
        );
      const drawings = new Set(views.map(({ drawing }) => drawing));
      if (views.length > 0) scene.redraw((drawing) => drawings.has(drawing));
      scene.refresh();
      return views.map(({ id }) => id);
    },
    refit(ids) {
      const put = [...ids].flatMap((id) => store.get(id) ?? []).map((record) => types.withProps(record, {}));
      for (const { id } of store.transact({ put })?.changes ?? []) mended.add(id);
    },
  });

  // Undo takes a mended size for someone else's change and leaves it, or brings back the wrong one.
  store.committed.listen(({ origin, changes }) => {
    if (origin === 'history') for (const { id } of changes) if (mended.has(id)) undone.add(id);
  });
  frames.tick.listen(() => {
    if (undone.size > 0) editor.refit(undone);
    undone.clear();
  });
}
