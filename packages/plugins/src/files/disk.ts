import type { Editor } from '@warpboard/editor';
import { isCancellation } from '@warpboard/editor-utils';
import { fileNameOf } from '@warpboard/formats';
import { fileOpen, fileSave } from 'browser-fs-access';
import { OPENABLE_EXTENSIONS } from '../import';

const EXTENSION = 'warpboard';
const EXTRA = 'file';

/** The file that Save writes to, as it was when it was last read or written. */
interface Home {
  readonly handle: FileSystemFileHandle & {
    requestPermission?(options: { mode: 'readwrite' }): Promise<PermissionState>;
  };
  readonly lastModified: number;
}

const homes = new WeakMap<Editor, Home>();

function settle(editor: Editor, home: Home): void {
  const { stored } = editor;
  homes.set(editor, home);
  // Without storage, the file is remembered until the page closes.
  stored?.shelf.writeExtra(stored.id, EXTRA, home).catch(() => undefined);
}

async function homeOf(editor: Editor): Promise<Home | undefined> {
  const { stored } = editor;
  // Another tab may have saved it since.
  const kept = await stored?.shelf.readExtra<Home>(stored.id, EXTRA).catch(() => undefined);
  return [homes.get(editor), kept]
    .filter((home) => home !== undefined)
    .sort((a, b) => b.lastModified - a.lastModified)[0];
}

/** A file that something else has written since, perhaps a newer version, is never overwritten unasked. */
async function writableHome(editor: Editor): Promise<FileSystemFileHandle | undefined> {
  const home = await homeOf(editor);
  if (!home || (await home.handle.requestPermission?.({ mode: 'readwrite' })) === 'denied') return undefined;
  const file = await home.handle.getFile().catch(() => undefined);
  if (file?.lastModified === home.lastModified) return home.handle;
  if (file)
    editor.notices.emit({
      kind: 'info',
      text: `“${file.name}” has been changed elsewhere, so choose where to save.`,
    });
  return undefined;
}

export async function saveFile(editor: Editor, where: 'in-place' | 'anew'): Promise<void> {
  const existing = where === 'in-place' ? await writableHome(editor) : undefined;
  const fileName = fileNameOf(editor.getBoardName(), EXTENSION);
  const options = {
    fileName,
    extensions: [`.${EXTENSION}`],
    mimeTypes: ['application/x-warpboard'],
    description: 'Warpboard',
  };
  // The picker must open while the key press still counts, so it does not wait for the file.
  const file = editor.tasks.runJob('Saving the file', (job) => editor.toFile(job));
  file.catch(() => undefined);
  try {
    const handle = await fileSave(file, options, existing);
    if (!handle) return;
    settle(editor, { handle, lastModified: (await handle.getFile()).lastModified });
    editor.notices.emit({ kind: 'info', text: `Saved to “${handle.name}”.` });
  } catch (cause) {
    if (!isCancellation(cause))
      throw new Error(`The file could not be saved. ${(cause as Error).message}`, { cause });
  }
}

/** Opens it as a new board. Where a page has just one, its elements are added to that. */
export async function openFile(editor: Editor): Promise<void> {
  const file = await fileOpen({ extensions: [...OPENABLE_EXTENSIONS], description: 'Boards' });
  if (!editor.boards) return editor.insertFiles([file]).then(() => undefined);
  const reading = await editor.tasks
    .runJob('Opening the file', (job) => editor.readBoard(file, job))
    .catch((cause: Error) => {
      throw isCancellation(cause)
        ? cause
        : new Error(`“${file.name}” could not be opened. ${cause.message}`, { cause });
    });
  if (reading.library) return editor.showRemarks(file.name, reading.remarks);
  const opened = await editor.boards.create(reading);
  opened?.showRemarks(file.name, reading.remarks);
  // What could not be read from it must not be saved over.
  const isWhole = reading.remarks.length === 0 && file.name.toLowerCase().endsWith(`.${EXTENSION}`);
  if (opened && file.handle && isWhole)
    settle(opened, { handle: file.handle as FileSystemFileHandle, lastModified: file.lastModified });
}
