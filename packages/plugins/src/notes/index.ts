import { toPlainText, type ElementRecord, type RichText } from '@warpboard/document';
import { idsToRemove, type Editor, type NewElement, type Plugin, type PointerInput } from '@warpboard/editor';
import {
  padRect,
  rectAround,
  rectCentre,
  toFlat,
  transformedCorners,
  type Point,
  type Rect,
} from '@warpboard/editor-utils';
import { showDraft } from '../draw/drafting';
import { addTool } from '../shared/add-tool';
import { styledRecord, styledRecords } from '../style/styled-records';
import { inRows, newNoteSize, noteGrid } from './layout';
import { startNextNote } from './next-note';

const MAX_NOTES = 10_000;

/** A note for each cell. Cells of one column are set in a square instead, as lines are. */
export function noteRecords(
  editor: Editor,
  rows: readonly (readonly string[])[],
  centre: Point,
): ElementRecord[] {
  const texts = rows.flat().filter(Boolean);
  if (texts.length > MAX_NOTES)
    throw new Error(`At most ${MAX_NOTES.toLocaleString('en')} notes can be made at once.`);
  return styledRecords(
    editor,
    noteGrid(editor, rows.every(({ length }) => length === 1) ? inRows(texts) : rows, centre),
  );
}

export const linesOf = (text: string): string[][] => text.split(/\r\n?|\n/).map((line) => [line.trim()]);

/** Sticky notes: the tool, Tab for the next one, and a text's lines as notes. */
export const notesPlugin: Plugin = (editor) => {
  const { selection, types, input } = editor;
  const boxAt = ({ world }: PointerInput): Rect => padRect(rectAround([world]), newNoteSize(editor) / 2);
  const noteAt = (pointer: PointerInput): NewElement => ({ type: 'note', ...boxAt(pointer) });

  addTool(editor, 'Note', ['n'], {
    name: 'note',
    draws: 'note',
    cursor: () => 'crosshair',
    enter: () => editor.clearSelection(),
    marks: (pointer) =>
      pointer && !input.gesture
        ? [
            {
              style: 'marquee',
              points: toFlat(transformedCorners(boxAt(pointer), editor.viewport.matrix)),
              closed: true,
            },
          ]
        : [],
    press(press) {
      const move = (pointer: PointerInput): void => showDraft(editor, () => noteAt(pointer));
      move(press);
      return {
        move,
        scrollsAtEdge: true,
        end(pointer) {
          const record = styledRecord(editor, noteAt(pointer));
          editor.commit({ put: [record] });
          editor.startTyping(editor.store.get(record.id)!);
        },
      };
    },
  });

  const selectedText = (): string | undefined => {
    const record = selection.only?.record;
    return record && types.of(record)?.isText
      ? toPlainText(types.propsOf(record).text as RichText)
      : undefined;
  };
  editor.actions.add(
    'Edit',
    {
      id: 'next-note',
      label: 'Next note, while typing',
      keys: ['tab'],
      leavesKeysToBrowser: true,
      isEnabled: () =>
        input.tool?.name === 'typing' &&
        !!selection.only &&
        !!editor.types.of(selection.only.record)?.comesInRows,
      run: () => startNextNote(editor, selection.only!),
    },
    {
      id: 'text-to-notes',
      label: 'Turn lines into notes',
      isEnabled: () => input.tool?.name === 'select' && selectedText()?.trim().includes('\n') === true,
      run() {
        const text = selection.only!;
        try {
          const put = noteRecords(editor, linesOf(selectedText()!), rectCentre(text.bounds));
          editor.commit({ put, remove: idsToRemove(types, [text]) }, { select: put.map(({ id }) => id) });
        } catch (error) {
          editor.report(error);
        }
      },
    },
  );
};
