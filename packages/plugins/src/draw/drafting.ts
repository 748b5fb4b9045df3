import type { Editor, Gesture, NewElement, PointerInput } from '@warpboard/editor';
import { styledRecord } from '../style/styled-records';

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
    move(input) {
      const element = elementAt(input);
      showDraft(editor, () => element);
    },
    end: (input) => finishDrawing(editor, elementAt(input)),
  };
}
