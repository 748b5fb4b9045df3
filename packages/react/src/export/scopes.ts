import type { Id } from '@warpboard/document';
import type { Editor } from '@warpboard/editor';
import { framesOf } from '@warpboard/formats/export';

/** A part of the board that can be exported. */
export interface Scope {
  readonly label: string;
  readonly ids: readonly Id[] | undefined;
}

/** The selection comes first, where there is one, since it is most likely what is wanted. */
export function scopesOf(editor: Editor): Scope[] {
  const { translate } = editor;
  return [
    ...(editor.selection.size > 0 ? [{ label: translate('Selection'), ids: editor.getSelectedIds() }] : []),
    { label: translate('Whole board'), ids: undefined },
    ...framesOf(editor).map(({ id, name }, i) => ({
      label: name.slice(0, 80) || translate(`Frame ${i + 1}`),
      ids: [id],
    })),
  ];
}
