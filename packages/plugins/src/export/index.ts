import type { Plugin } from '@warpboard/editor';
import type { Job } from '@warpboard/editor-utils';
import type { ExportFormat, ExportOptions } from '@warpboard/formats/export-options';
import { boundsAround } from '@warpboard/renderer';
import type { FontCatalogue } from '@warpboard/renderer/fonts';
import { copyAsPng, download } from './hand-over';

declare module '@warpboard/editor' {
  interface EditorCommands {
    /** A file of the board, or of a part of it. Its progress shows with a button to cancel, unless it is given a job. */
    exportAs(format: ExportFormat, options?: ExportOptions, job?: Job): Promise<Blob>;
    /** Puts a PNG on the clipboard, and says in a notice how that went. */
    copyAsPng(options?: ExportOptions): Promise<void>;
    /** Exports to a file that the browser downloads. A failure is told in a notice. */
    downloadAs(format: ExportFormat, options?: ExportOptions): Promise<void>;
    /** Resolves once every text is laid out in its true font. The page that hosts the editor provides it. */
    loadFonts(): Promise<FontCatalogue>;
  }
}

/** Pasted pictures are mostly seen on dense screens. */
const COPY_SCALE = 2;
const COPY_SIDE = 16_000;
const COPY_PIXELS = 4096 ** 2;

export const exportPlugin: Plugin = (editor) => {
  const exportWith = async (format: ExportFormat, options: ExportOptions, job: Job): Promise<Blob> =>
    (await import('./in-browser')).exportInBrowser(editor, format, options, job);

  editor.provide({
    exportAs: (format, options = {}, job) =>
      job
        ? exportWith(format, options, job)
        : editor.tasks.runJob('Exporting', (own) => exportWith(format, options, own)),
    copyAsPng: (options) => copyAsPng(editor, options),
    downloadAs: (format, options) => download(editor, format, options),
  });

  const copy = (): void => {
    const ids = editor.selection.size > 0 ? editor.getSelectedIds() : undefined;
    const views = ids ? editor.viewsOf(ids) : editor.scene.roots;
    const { width, height } = boundsAround(views);
    const fitting = Math.min(Math.sqrt(COPY_PIXELS / (width * height)), COPY_SIDE / Math.max(width, height));
    void editor.copyAsPng({ ids, scale: Math.min(COPY_SCALE, fitting) });
  };
  const isEnabled = (): boolean => editor.scene.inkCount > 0;
  editor.actions.add(
    'File',
    {
      id: 'export',
      label: 'Export',
      keys: ['mod+shift+e'],
      isEnabled,
      run: () => editor.panelRequested.emit('export'),
    },
    { id: 'copy-as-png', label: 'Copy as PNG', keys: ['alt+shift+c'], isEnabled, run: copy },
  );
};
