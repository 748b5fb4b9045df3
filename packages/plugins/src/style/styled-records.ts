import type { ElementRecord } from '@warpboard/document';
import { createRecords, type Editor, type NewElement } from '@warpboard/editor';

/** Elements of the given geometry in the current style, not yet on the board. */
export function styledRecords(editor: Editor, elements: readonly NewElement[]): ElementRecord[] {
  return createRecords(
    editor,
    elements.map((element) => {
      const { opacity, props } = editor.styleForNew(element.type);
      return { ...element, opacity, props: { ...props, ...element.props } };
    }),
  );
}

export const styledRecord = (editor: Editor, element: NewElement): ElementRecord =>
  styledRecords(editor, [element])[0]!;
