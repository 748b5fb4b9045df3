import type { Id } from '@warpboard/document';
import type { Editor } from '@warpboard/editor';
import { isCancellation, type Point } from '@warpboard/editor-utils';
import type { Reading } from '@warpboard/formats';
import { insertBoards } from './insert-boards';

/** Without the readers, as when offline, pictures can still go in. */
async function whichHoldBoards(files: readonly File[]): Promise<boolean[]> {
  const formats = await import('@warpboard/formats/import').catch(() => undefined);
  const answers: boolean[] = [];
  for (const file of files) answers.push(!!(await formats?.holdsBoard(file)));
  return answers;
}

/** Nothing at all, once the person has cancelled. */
async function readBoards(editor: Editor, files: readonly File[]): Promise<Reading[]> {
  const readings: Reading[] = [];
  for (const file of files) {
    try {
      const reading = await editor.tasks.runJob(`Reading “${file.name}”`, (job) =>
        editor.readBoard(file, job),
      );
      editor.showRemarks(file.name, reading.remarks);
      if (reading.records.length > 0) readings.push(reading);
      else if (!reading.library)
        editor.notices.emit({ kind: 'info', text: `“${file.name}” has no elements.` });
    } catch (error) {
      if (isCancellation(error)) return [];
      editor.notices.emit({
        kind: 'error',
        text: `“${file.name}” could not be added. ${(error as Error).message}`,
      });
    }
  }
  return readings;
}

export async function insertFiles(editor: Editor, files: readonly File[], at: Point): Promise<Id[]> {
  if (files.length === 0) return [];
  const isBoard = await whichHoldBoards(files);
  const pictures = await editor.insertPictures(
    files.filter((_, i) => !isBoard[i]),
    at,
  );
  const boards = await readBoards(
    editor,
    files.filter((_, i) => isBoard[i]),
  );
  return boards.length > 0 ? [...pictures, ...(await insertBoards(editor, boards, at))] : pictures;
}
