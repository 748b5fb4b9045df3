import type { Editor, ElementType, Plugin } from '@warpboard/editor';
import { defaultPlugins, fillFrom, type BoardSource } from '@warpboard/plugins';
import { bareEditor, hostFor } from './host';

export interface NodeEditorOptions {
  /** What it starts with. */
  readonly board?: BoardSource;
  /** In addition to the built-in ones. */
  readonly elements?: readonly ElementType[];
  readonly plugins?: readonly Plugin[];
}

const exportPlugin: Plugin = (editor) =>
  editor.provide({
    async exportAs(format, options, job) {
      const { exportBoard } = await import('@warpboard/formats/export');
      return exportBoard(editor, format, { ...options }, hostFor(editor.assets), job);
    },
  });

/** An editor with no screen. It sets text in the app's fonts, and reads and writes every format. */
export async function createEditor({
  board,
  elements = [],
  plugins = [],
}: NodeEditorOptions = {}): Promise<Editor> {
  const editor = bareEditor({ elements, plugins: [...defaultPlugins, exportPlugin, ...plugins] });
  if (board) await fillFrom(editor, board);
  return editor;
}
