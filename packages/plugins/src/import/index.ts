import type { Id } from '@warpboard/document';
import type { Plugin, Remark } from '@warpboard/editor';
import type { Job, Point } from '@warpboard/editor-utils';
import type { Reading } from '@warpboard/formats';
import { loadFonts } from './fonts';
import { insertFiles } from './insert-files';

/** What had to be mended or could not be kept in a file. */
interface ImportReport {
  readonly fileName: string;
  readonly remarks: readonly Remark[];
}

declare module '@warpboard/editor' {
  interface EditorCommands {
    /**
     * Reads a board from a file of any known format, and leaves this one as it is. A library file's items go
     * into the library: its reading has `library` and no records, and is no board to open.
     */
    readBoard(file: File, job?: Job): Promise<Reading>;
    /**
     * Adds pictures, and the elements of boards, about a world point or the middle of the view, and selects them.
     * A file that cannot be read is named in a notice, and the others still go in.
     */
    insertFiles(files: readonly File[], options?: { readonly at?: Point }): Promise<Id[]>;
    /** Tells the person what had to be mended or could not be kept, if anything. */
    showRemarks(fileName: string, remarks: readonly Remark[]): void;
    /** Those that have not been dismissed. */
    getImportReports(): readonly ImportReport[];
    dismissImportReports(): void;
  }
}

/** For a file dialog. A file's content decides how it is read. */
export const OPENABLE_EXTENSIONS = [
  '.warpboard',
  '.excalidraw',
  '.excalidrawlib',
  '.tldr',
  '.canvas',
  '.json',
  '.md',
  '.png',
  '.svg',
];

export const importPlugin: Plugin = (editor) => {
  let reports: readonly ImportReport[] = [];
  let inserting = 0;
  const show = (shown: readonly ImportReport[]): void => {
    reports = shown;
    editor.frames.invalidate();
  };
  editor.frames.track(() => inserting > 0);

  editor.provide({
    async readBoard(file, job) {
      const isOurs = /\.warpboard$/i.test(file.name);
      const [{ readBoard }] = await Promise.all([import('@warpboard/formats/import'), isOurs || loadFonts()]);
      const reading = await readBoard(file, editor.types, job);
      if (reading.library) {
        await editor.library.add(reading.library, reading.assets);
        editor.panelRequested.emit('library');
      }
      return reading;
    },
    async insertFiles(files, { at = editor.viewport.getLocalPoint(editor.viewport.centre) } = {}) {
      inserting++;
      try {
        return await insertFiles(editor, files, at);
      } finally {
        inserting--;
        editor.frames.invalidate();
      }
    },
    showRemarks(fileName, remarks) {
      if (remarks.length > 0)
        show([...reports.filter((report) => report.fileName !== fileName), { fileName, remarks }]);
    },
    getImportReports: () => reports,
    dismissImportReports: () => show([]),
  });
};
