import type { Plugin, Remark } from '@warpboard/editor';
import { Job } from '@warpboard/editor-utils';
import type { Reading } from '@warpboard/formats';
declare module '@warpboard/editor' {
  interface EditorCommands {
    /** Reads a board from a file of any known format, and leaves this one as it is. */
    readBoard(file: File, job?: Job): Promise<Reading>;
    /** Tells the person what had to be mended or could not be kept, if anything. */
    showRemarks(fileName: string, remarks: readonly Remark[]): void;
  }
}

export const importPlugin: Plugin = (editor) => {
  editor.provide({
    readBoard: async (file, job) =>
      (await import('@warpboard/formats/import')).readBoard(file, editor.types, job),
    showRemarks(_fileName, remarks) {
      for (const { text } of remarks) editor.notices.emit({ kind: 'info', text });
    },
  });
};
