import { withFields, type Id } from '@warpboard/document';
import type { Plugin } from '@warpboard/editor';
import type { ViewModel } from '@warpboard/renderer';

/** A locked element stays where it is: clicks and marquees pass over it until it is unlocked. */
export const lockPlugin: Plugin = (editor) => {
  const { selection } = editor;
  const lockedIds = new Set<Id>();
  editor.store.committed.listen(({ changes }) => {
    for (const { id, before, after } of changes) {
      if (after?.locked) lockedIds.add(id);
      else if (before?.locked) lockedIds.delete(id);
    }
  });

  const setLocked = (views: readonly ViewModel[], locked: true | undefined): void =>
    editor.commit(
      { put: views.map(({ record }) => withFields(record, { locked })) },
      { select: locked ? [] : views.map(({ id }) => id) },
    );
  /** What holds the element that the menu was opened on. */
  const aimedLocks = (): ViewModel[] => {
    const locks: ViewModel[] = [];
    let view = editor.input.aim && lockedIds.size > 0 ? editor.pick(editor.input.aim).hit : undefined;
    for (; view; view = view.parent) if (view.record.locked) locks.push(view);
    return locks;
  };

  editor.actions.add(
    'Arrange',
    {
      id: 'lock',
      label: 'Lock',
      keys: ['mod+shift+l', 'shift+l'],
      isEnabled: () => selection.size > 0,
      run: () => setLocked(selection.views, true),
    },
    {
      id: 'unlock',
      label: 'Unlock',
      isEnabled: () => aimedLocks().length > 0,
      run: () => setLocked(aimedLocks(), undefined),
    },
    {
      id: 'unlock-all',
      label: 'Unlock all',
      isEnabled: () => lockedIds.size > 0,
      run: () => setLocked(editor.viewsOf([...lockedIds]), undefined),
    },
  );
};
