import type { RichText } from '@warpboard/document';
import type { Editor, NewElement } from '@warpboard/editor';
import type { Point } from '@warpboard/editor-utils';
import { NOTE_SIZE } from '@warpboard/elements';

/** The space between neighbouring notes, as a share of one. */
export const NOTE_GAP = 0.1;

export const newNoteSize = (editor: Editor): number => NOTE_SIZE * editor.scaleForNew();

/** Notes in rows about a centre. An empty cell leaves its place empty. */
export function noteGrid(
  editor: Editor,
  rows: readonly (readonly (string | RichText)[])[],
  centre: Point,
): NewElement[] {
  const size = newNoteSize(editor);
  const step = size * (1 + NOTE_GAP);
  const columns = rows.reduce((most, row) => Math.max(most, row.length), 0);
  const place = (index: number, count: number): number => (index - (count - 1) / 2) * step - size / 2;
  return rows.flatMap((cells, row) =>
    cells.flatMap((text, column) => {
      const at = { x: centre.x + place(column, columns), y: centre.y + place(row, rows.length) };
      return text.length > 0 ? [{ type: 'note', ...at, width: size, height: size, props: { text } }] : [];
    }),
  );
}

/** In rows that make about a square. */
export function inRows<Item>(items: readonly Item[]): Item[][] {
  const columns = Math.ceil(Math.sqrt(items.length));
  return Array.from({ length: Math.ceil(items.length / columns) }, (_, row) =>
    items.slice(row * columns, (row + 1) * columns),
  );
}
