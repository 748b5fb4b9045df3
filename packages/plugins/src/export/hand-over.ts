import type { Editor } from '@warpboard/editor';
import { isCancellation } from '@warpboard/editor-utils';
import { fileNameOf } from '@warpboard/formats';
import type { ExportFormat, ExportOptions } from '@warpboard/formats/export-options';

function tellOfFailure({ notices }: Editor, error: unknown): void {
  if (!isCancellation(error))
    notices.emit({ kind: 'error', text: `Nothing was exported. ${(error as Error).message}` });
}

export async function copyAsPng(editor: Editor, options?: ExportOptions): Promise<void> {
  const { notices } = editor;
  const png = editor.exportAs('png', options);
  try {
    // The clipboard is asked at once, while the click still counts, and waits for the picture itself.
    await navigator.clipboard.write([new ClipboardItem({ 'image/png': png })]);
    notices.emit({ kind: 'info', text: 'Copied as PNG.' });
  } catch {
    await png.then(
      () =>
        notices.emit({
          kind: 'error',
          text: 'The browser does not allow copying a picture here. Download it instead.',
        }),
      (error: unknown) => tellOfFailure(editor, error),
    );
  }
}

/** Long enough for a browser that first asks where the file is to go. */
const LINK_LIFE_MS = 5 * 60_000;

/** A file picker would have to open before the export, and would leave an empty file if that is cancelled. */
export async function download(editor: Editor, format: ExportFormat, options?: ExportOptions): Promise<void> {
  try {
    const href = URL.createObjectURL(await editor.exportAs(format, options));
    Object.assign(document.createElement('a'), {
      href,
      download: fileNameOf(editor.getBoardName(), format),
    }).click();
    setTimeout(() => URL.revokeObjectURL(href), LINK_LIFE_MS);
  } catch (error) {
    tellOfFailure(editor, error);
  }
}
