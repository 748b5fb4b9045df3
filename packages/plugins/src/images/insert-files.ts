import type { Id } from '@warpboard/document';
import type { Editor } from '@warpboard/editor';
import type { Point } from '@warpboard/editor-utils';
import { arrange, roomFor } from './arrange';
import type { Picture, PictureFile, Pictures } from './pictures';
import { describeRefused, reasonOf, type RefusedFile } from './refusal';
import type { Landing } from './worker/jobs';

/** Reads a few at a time, and gives the outcomes in the order of the files. */
async function readAll(
  pictures: Pictures,
  files: readonly PictureFile[],
  landing: Landing,
  onProgress: (share: number) => void,
): Promise<(Picture | RefusedFile)[]> {
  const outcomes: (Picture | RefusedFile)[] = [];
  const queue = files.entries();
  let done = 0;
  const work = async (): Promise<void> => {
    for (const [i, file] of queue) {
      outcomes[i] = await pictures
        .read(file, landing)
        .catch((error: unknown) => ({ name: file.name, reason: reasonOf(error) }));
      onProgress(++done / files.length);
    }
  };
  await Promise.all(Array.from({ length: pictures.decoder.concurrency }, work));
  return outcomes;
}

export async function insertFiles(
  editor: Editor,
  pictures: Pictures,
  files: readonly PictureFile[],
  at: Point,
): Promise<Id[]> {
  if (files.length === 0) return [];
  const { visibleRect: view, zoom } = editor.viewport;
  const landing = { room: roomFor(files.length, view), zoom: zoom * (globalThis.devicePixelRatio ?? 1) };
  const label = files.length === 1 ? 'Adding a picture' : `Adding ${files.length} pictures`;

  return editor.tasks.run(label, async (report) => {
    const outcomes = await readAll(pictures, files, landing, (share) => report({ label, share }));
    const refused = outcomes.filter((outcome) => 'reason' in outcome);
    if (refused.length > 0) editor.notices.emit({ kind: 'error', text: describeRefused(refused) });
    const read = outcomes.filter((outcome) => 'asset' in outcome);
    if (read.length === 0) return [];

    const sizes = read.map(({ size }) => size);
    const boxes = arrange(sizes, at, view);
    const ids = editor.createElements(
      read.map(({ asset, pixels }, i) => ({ type: 'image', ...boxes[i]!, props: { asset, pixels } })),
    );
    editor.setTool('select');
    editor.select(ids);
    return ids;
  });
}
