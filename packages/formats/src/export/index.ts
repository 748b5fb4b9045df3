import type { Id } from '@warpboard/document';
import { Remarks, type Editor } from '@warpboard/editor';
import { Job } from '@warpboard/editor-utils';
import { boardOf } from '../board';
import type { ExportHost } from './host';
import { checkOptions, pixelSizeOf, refusalOfPng, type ExportFormat, type ExportOptions } from './options';
import type { Page } from './page';
import { pageOf, pagesOf } from './pages';
import { writePng } from './png';
import { withBoard } from './png/chunks';
import { framesOf, recordsOf, rootsOf } from './scope';
import { Studio } from './studio';
import { writeSvg } from './svg';

export type { ExportHost } from './host';
export { framesOf, pageOf, pagesOf, recordsOf, rootsOf };

const CARRYING_SHARE = 0.3;

export interface ExportRequest extends ExportOptions {
  readonly name?: string | undefined;
  /** For PDF, in place of `ids`: sets of elements that each get pages of their own. */
  readonly sections?: readonly (readonly Id[])[] | undefined;
  /** Is told of what the format cannot hold. */
  readonly remarks?: Remarks;
}

async function boardFileOf(
  editor: Editor,
  { ids, name }: ExportRequest,
  keepsHidden: boolean,
  job: Job,
): Promise<Blob> {
  const records = recordsOf(editor, rootsOf(editor, ids), keepsHidden);
  const { writeWarpboard } = await import('../warpboard');
  return writeWarpboard({ ...(await boardOf(records, editor.assets)), name }, job);
}

function showing(page: Page | undefined): Page {
  if (!page) throw new Error('There is nothing to export.');
  return page;
}

async function write(
  editor: Editor,
  format: ExportFormat,
  request: ExportRequest,
  studio: Studio,
  job: Job,
): Promise<Blob> {
  const { ids, sections, name: title, scale = 1, transparent: isTransparent = false, carryBoard } = request;
  if (format === 'warpboard') return boardFileOf(editor, request, !ids, job);
  if (format === 'excalidraw')
    return (await import('./excalidraw')).writeExcalidraw(editor, rootsOf(editor, ids), title, studio, job);
  if (format === 'pdf') {
    const pages = (sections ?? [ids]).flatMap((section) => pagesOf(editor, section));
    showing(pages[0]);
    return (await import('./pdf')).writePdf(pages, { scale, isTransparent, title }, studio, job);
  }
  const page = showing(pageOf(editor, ids));
  const refusal = format === 'png' && refusalOfPng(pixelSizeOf(page, scale));
  if (refusal) throw new RangeError(refusal);
  const board = carryBoard
    ? await boardFileOf(editor, request, false, job.part(0, CARRYING_SHARE))
    : undefined;
  const rest = job.part(board ? CARRYING_SHARE : 0, 1);
  if (format === 'svg') return writeSvg(page, { scale, isTransparent, title, board }, studio, rest);
  const png = await writePng(page, scale, isTransparent, studio, rest);
  return board ? withBoard(png, board) : png;
}

/** Makes a file of the board, or of a part of it. The app and the command line both come here. */
export async function exportBoard(
  editor: Editor,
  format: ExportFormat,
  request: ExportRequest,
  host: ExportHost,
  job = new Job(),
): Promise<Blob> {
  checkOptions(format, request);
  const studio = await Studio.open(host, editor.assets, request.remarks ?? new Remarks());
  try {
    const file = await write(editor, format, request, studio, job);
    job.signal.throwIfAborted();
    return file;
  } finally {
    studio.pictures.destroy();
  }
}
