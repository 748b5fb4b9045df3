import { toPlainText, type Id, type RichText } from '@warpboard/document';
import { inReadingOrder, type Editor } from '@warpboard/editor';

/** A part of the board that can be exported. */
export interface Scope {
  readonly label: string;
  readonly ids: readonly Id[] | undefined;
}

/** The selection comes first, where there is one, since it is most likely what is wanted. */
export function scopesOf(editor: Editor): Scope[] {
  const { scene, types, translate } = editor;
  const frames = inReadingOrder(scene.rank().filter(({ record }) => types.of(record)?.isFrame));
  return [
    ...(editor.selection.size > 0 ? [{ label: translate('Selection'), ids: editor.getSelectedIds() }] : []),
    { label: translate('Whole board'), ids: undefined },
    ...frames.map(({ id, record }, i) => ({
      label: toPlainText((record.props.text ?? []) as RichText).slice(0, 80) || translate(`Frame ${i + 1}`),
      ids: [id],
    })),
  ];
}
