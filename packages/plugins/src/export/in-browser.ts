import { Remarks, type Editor } from '@warpboard/editor';
import type { Job } from '@warpboard/editor-utils';
import { exportBoard, type ExportHost } from '@warpboard/formats/export';
import type { ExportFormat, ExportOptions } from '@warpboard/formats/export-options';
import type { FontFile } from '@warpboard/renderer/fonts';

async function readFont({ url }: FontFile): Promise<Uint8Array<ArrayBuffer>> {
  const response = await fetch(url).catch(() => undefined);
  if (!response?.ok) throw new Error('A font could not be loaded.');
  return new Uint8Array(await response.arrayBuffer());
}

export async function exportInBrowser(
  editor: Editor,
  format: ExportFormat,
  options: ExportOptions,
  job: Job,
): Promise<Blob> {
  const host: ExportHost = {
    createCanvas: (width, height) => new OffscreenCanvas(width, height),
    decodeTiles: editor.images.decode,
    fonts: await editor.loadFonts(),
    readFont,
  };
  const remarks = new Remarks();
  const file = await exportBoard(
    editor,
    format,
    { ...options, name: editor.getBoardName(), remarks },
    host,
    job,
  );
  for (const { text } of remarks.all) editor.notices.emit({ kind: 'info', text });
  return file;
}
