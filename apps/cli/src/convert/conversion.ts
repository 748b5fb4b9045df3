import type { Id } from '@warpboard/document';
import { adoptRecords, type Editor, Remarks, type Remark } from '@warpboard/editor';
import { Matrix } from '@warpboard/editor-utils';
import type { Reading } from '@warpboard/formats';
import { exportBoard, framesOf, recordsOf, rootsOf } from '@warpboard/formats/export';
import { readBoard, spreadLibrary } from '@warpboard/formats/import';
import { bareEditor, hostFor } from '@warpboard/node/host';
import { boundsAround } from '@warpboard/renderer';
import { warn } from '../terminal';
import type { Conversion, Settings } from './arguments';
import { causeOf, openFile, writeWhole } from './files';

/** Between boards that go side by side. */
const GAP = 200;
const MAX_LISTED_FRAMES = 20;

function tell(path: string, remarks: readonly Remark[]): void {
  for (const { text, count } of remarks) warn(`${path}: ${text}${count > 1 ? ` (${count} times)` : ''}`);
}

/** Names the file in any failure. */
async function concerning<Result>(path: string, work: () => Promise<Result>): Promise<Result> {
  try {
    return await work();
  } catch (cause) {
    throw new Error(`${path}: ${causeOf(cause)}`, { cause });
  }
}

function findFrame(editor: Editor, wanted: string): Id {
  const frames = framesOf(editor);
  const found =
    frames.find(({ id, name }) => name === wanted || id === wanted) ??
    frames.find(({ name }) => name.toLowerCase() === wanted.toLowerCase()) ??
    frames[Number(wanted) - 1];
  if (found) return found.id;
  const listed = frames.slice(0, MAX_LISTED_FRAMES).map(({ name }, i) => `${i + 1} “${name}”`);
  throw new Error(
    `It has no frame “${wanted}”. ${listed.length > 0 ? `Its frames are ${listed.join(', ')}.` : 'It has no frames at all.'}`,
  );
}

interface Source {
  readonly editor: Editor;
  readonly reading: Reading;
  readonly ids: Id[] | undefined;
}

async function open(path: string, frame: string | undefined): Promise<Source> {
  const editor = bareEditor();
  const reading = spreadLibrary(await readBoard(await openFile(path), editor.types), editor.types);
  tell(path, reading.remarks);
  for (const [hash, blob] of reading.assets) editor.assets.keep({ hash, blob });
  editor.store.transact({ put: reading.records }, 'load');
  editor.scene.refresh();
  return { editor, reading, ids: frame === undefined ? undefined : [findFrame(editor, frame)] };
}

/** The sources in a row on one board, with the ids that each has there. */
function sideBySide(sources: readonly Source[]): { editor: Editor; sections: Id[][] } {
  const editor = bareEditor();
  let left = 0;
  const sections = sources.map((source) => {
    const roots = rootsOf(source.editor, source.ids);
    const { x, y, width } = boundsAround(roots);
    const records = adoptRecords(
      editor,
      recordsOf(source.editor, roots, true),
      new Matrix().translate(left - x, -y),
    );
    left += width + GAP;
    for (const [hash, blob] of source.reading.assets) editor.assets.keep({ hash, blob });
    editor.store.transact({ put: records }, 'load');
    return records.filter(({ parent }) => parent === undefined).map(({ id }) => id);
  });
  return { editor, sections };
}

export async function runConversion(
  { inputs, output }: Conversion,
  { format, frame, ...options }: Settings,
): Promise<void> {
  const sources: Source[] = [];
  for (const input of inputs) sources.push(await concerning(input, () => open(input, frame)));
  const first = sources[0]!;
  const { editor, ...scope } =
    sources.length > 1
      ? sideBySide(sources)
      : { editor: first.editor, ids: first.ids, name: first.reading.name };
  const remarks = new Remarks();
  await concerning(output, async () =>
    writeWhole(
      output,
      await exportBoard(editor, format, { ...options, ...scope, remarks }, hostFor(editor.assets)),
    ),
  );
  tell(output, remarks.all);
}
