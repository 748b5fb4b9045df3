import { MAX_TEXT_LENGTH, TEXT_TOO_LONG, type ElementRecord } from '@warpboard/document';
import type { Plugin } from '@warpboard/editor';
import { Matrix, type Point } from '@warpboard/editor-utils';
import { linesOf, noteRecords } from '../notes';
import { isTable, readCells } from '../notes/cells';
import { styledRecord } from '../style/styled-records';
import { isClip, readClip, writeClip } from './clip';

interface PasteOptions {
  /** A world point: by default under the pointer, or else the middle of the view. */
  readonly at?: Point;
  /** Makes notes even of a single column of cells, or of plain lines. */
  readonly asNotes?: boolean;
}

declare module '@warpboard/editor' {
  interface EditorCommands {
    /** The selection as text for the clipboard. */
    copySelection(): string | undefined;
    /**
     * Pastes copied elements, cells as notes, or any other text as a text.
     * Faulty input is reported in a notice.
     */
    pasteText(text: string, options?: PasteOptions): void;
  }
}

/** How elements copied in Excalidraw or tldraw begin. */
const FOREIGN_CLIP = /^\s*\{\s*"type":\s*"(excalidraw|application\/tldraw)/;

const MAX_CELLS_LENGTH = 2_000_000;
/** Pasted prose wraps to this many ems. */
const MAX_TEXT_WIDTH = 36;

export const clipboardPlugin: Plugin = (editor) => {
  const { selection, viewport, input } = editor;
  const hasSelection = (): boolean => selection.size > 0;
  const pastePoint = (): Point =>
    input.aim ?? input.pointer?.world ?? viewport.getLocalPoint(viewport.centre);
  const report = (text: string): void => editor.notices.emit({ kind: 'error', text });

  const textRecord = (text: string, at: Point) => {
    const unwrapped = styledRecord(editor, { type: 'text', props: { text } });
    const width = MAX_TEXT_WIDTH * (editor.types.propsOf(unwrapped).fontSize as number);
    const record =
      unwrapped.width > width ? styledRecord(editor, { type: 'text', width, props: { text } }) : unwrapped;
    return {
      ...record,
      localTransform: new Matrix().translate(at.x - record.width / 2, at.y - record.height / 2).toArray(),
    };
  };

  const recordsOf = (pasted: string, at: Point, asNotes: boolean): ElementRecord[] => {
    const text = pasted.trim();
    if (isClip(text)) return readClip(editor, text, at);
    const cells =
      pasted.length <= MAX_CELLS_LENGTH && (asNotes || pasted.includes('\t')) ? readCells(pasted) : [];
    if (isTable(cells)) return noteRecords(editor, cells, at);
    if (asNotes && cells.length > 0)
      return noteRecords(editor, cells.every(({ length }) => length === 1) ? cells : linesOf(text), at);
    if (text.length > MAX_TEXT_LENGTH) throw new Error(TEXT_TOO_LONG);
    return [textRecord(text, at)];
  };

  editor.provide({
    copySelection: () => (hasSelection() ? writeClip(editor, selection.views) : undefined),
    pasteText(text, { at = pastePoint(), asNotes = false } = {}) {
      if (!text.trim()) return;
      if (FOREIGN_CLIP.test(text))
        return void editor.insertFiles([new File([text], editor.translate('Clipboard'))], { at });
      try {
        const put = recordsOf(text, at, asNotes);
        const mergeKey = {};
        editor.setTool('select');
        editor.commit(
          { put },
          { select: put.filter(({ parent }) => parent === undefined).map(({ id }) => id), mergeKey },
        );
        editor.dropped.emit(mergeKey);
      } catch (error) {
        report(
          `Nothing was pasted. ${error instanceof SyntaxError ? 'The copied elements are cut short or damaged.' : (error as Error).message}`,
        );
      }
    },
  });

  /** From a menu there is no clipboard event, so the browser has to be asked. */
  const askingBrowser = (work: (clipboard: Clipboard) => Promise<unknown>) => (): void => {
    const attempt = async (): Promise<unknown> => work(navigator.clipboard);
    attempt().catch(() =>
      report('The browser did not allow access to the clipboard. The keyboard shortcut will work.'),
    );
  };
  const copy = (clipboard: Clipboard): Promise<void> => clipboard.writeText(editor.copySelection()!);
  const cut = async (clipboard: Clipboard): Promise<void> => {
    const { ids } = selection.state;
    await copy(clipboard);
    editor.deleteElements(ids);
  };
  const paste = async (clipboard: Clipboard): Promise<unknown> => {
    const at = pastePoint();
    const [item] = await clipboard.read();
    const picture = item?.types.find((type) => type.startsWith('image/'));
    if (picture)
      return editor.insertFiles([new File([await item!.getType(picture)], 'Pasted picture')], { at });
    return (
      item?.types.includes('text/plain') &&
      editor.pasteText(await (await item.getType('text/plain')).text(), { at })
    );
  };
  const pasteNotes = async (clipboard: Clipboard): Promise<void> => {
    const at = pastePoint();
    editor.pasteText(await clipboard.readText(), { at, asNotes: true });
  };

  editor.actions.add(
    'Edit',
    {
      id: 'cut',
      label: 'Cut',
      keys: ['mod+x'],
      leavesKeysToBrowser: true,
      isEnabled: hasSelection,
      run: askingBrowser(cut),
    },
    {
      id: 'copy',
      label: 'Copy',
      keys: ['mod+c'],
      leavesKeysToBrowser: true,
      isEnabled: hasSelection,
      run: askingBrowser(copy),
    },
    { id: 'paste', label: 'Paste', keys: ['mod+v'], leavesKeysToBrowser: true, run: askingBrowser(paste) },
    { id: 'paste-notes', label: 'Paste as notes', run: askingBrowser(pasteNotes) },
  );
};
