import type { Id } from '@warpboard/document';
import type { Plugin } from '@warpboard/editor';
import type { ViewModel } from '@warpboard/renderer';
import { group, ungroup } from './grouping';

declare module '@warpboard/editor' {
  interface EditorCommands {
    /** Puts two or more elements in a new group, in the place of the topmost, and selects it. */
    groupElements(ids: readonly Id[]): Id | undefined;
    /** Dissolves the groups among the elements, and selects what they held. */
    ungroupElements(ids: readonly Id[]): void;
  }
}

export const groupPlugin: Plugin = (editor) => {
  const { selection } = editor;
  // The panels ask in every frame, and a selection can hold a million elements.
  const holdsGroup = new WeakMap<readonly ViewModel[], boolean>();
  const canUngroup = (): boolean => {
    const { views } = selection;
    if (!holdsGroup.has(views))
      holdsGroup.set(
        views,
        views.some((view) => editor.types.of(view.record)?.isGroup),
      );
    return holdsGroup.get(views)!;
  };
  editor.provide({
    groupElements: (ids) => group(editor, ids),
    ungroupElements: (ids) => ungroup(editor, ids),
  });
  editor.actions.add(
    'Arrange',
    {
      id: 'group',
      label: 'Group',
      keys: ['mod+g'],
      isEnabled: () => selection.size > 1,
      run: () => editor.groupElements(selection.state.ids),
    },
    {
      id: 'ungroup',
      label: 'Ungroup',
      keys: ['mod+shift+g'],
      isEnabled: canUngroup,
      run: () => editor.ungroupElements(selection.state.ids),
    },
  );
};
