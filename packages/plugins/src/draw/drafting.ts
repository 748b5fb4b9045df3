import {
  createRecords,
  type Editor,
  type Gesture,
  type NewElement,
  type PointerInput,
} from '@warpboard/editor';

/** An element of the given geometry in the current style, not yet on the board. */
export function styledRecord(editor: Editor, element: NewElement) {
  const { opacity, props } = editor.styleForNew(element.type);
  return createRecords(editor, [{ ...element, opacity, props: { ...props, ...element.props } }])[0]!;
}

/** Puts a drawn element on the board, selected, and goes back to the select tool. */
export function finishDrawing(editor: Editor, element: NewElement): void {
  const record = styledRecord(editor, element);
  editor.commit({ put: [record] }, { select: [record.id] });
  editor.setTool('select');
}

export function showDraft(editor: Editor, element: () => NewElement): void {
  editor.preview.setDraft({ records: () => [styledRecord(editor, element())] });
}

/** Drags out one element, whose geometry follows from where the pointer is. */
export function dragOut(editor: Editor, elementAt: (input: PointerInput) => NewElement): Gesture {
  return {
    scrollsAtEdge: true,
    move: (input) => showDraft(editor, () => elementAt(input)),
    end: (input) => finishDrawing(editor, elementAt(input)),
  };
}
