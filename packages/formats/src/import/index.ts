import { isObject } from '@warpboard/document';
import type { ElementTypes } from '@warpboard/editor';
import { Job } from '@warpboard/editor-utils';
import type { Reading } from '../board';
import { fromByteString } from './bytes';
import { convert } from './draft';
import { readLibrary } from './excalidraw/library';
import { sceneInNote } from './excalidraw/obsidian';
import { draftExcalidraw } from './excalidraw/scene';
import { parseJson } from './json';
import { listOf, objectOf, stringOf } from './loose';
import { sniff } from './sniff';
import { upgradeFirstTldraw } from './tldraw/first-version';
import { draftTldraw } from './tldraw/records';
import { inflate, unpackLzString } from './unpack';

export { boundsOf, spreadLibrary } from './arrange';
export { holdsBoard } from './sniff';

const UNKNOWN = 'It is not a Warpboard, Excalidraw, tldraw or JSON Canvas file.';
const PARSING_SHARE = 0.25;

async function fromJson(value: unknown, types: ElementTypes, job: Job): Promise<Reading> {
  const file = objectOf(value);
  const parsing = job.part(0, PARSING_SHARE);
  const rest = job.part(PARSING_SHARE, 1);
  const { type } = file;

  if (type === 'excalidrawlib') return readLibrary(file, types, job);
  if (typeof file.encoded === 'string') {
    if (file.encoding !== 'bstring') throw new Error('Its drawing is packed in an unknown way.');
    const packed = fromByteString(file.encoded);
    const scene = await parsing.run(
      parseJson(file.compressed ? await inflate(packed, job.part(0, 0)) : packed),
    );
    return convert(types, rest, (draft) => draftExcalidraw(objectOf(scene), draft));
  }
  if (type === 'application/tldraw') {
    const data = objectOf(file.data);
    const content =
      typeof data.otherCompressed === 'string'
        ? objectOf(await parsing.run(parseJson(await unpackLzString(data.otherCompressed))))
        : data;
    const records = [data.assets, content.shapes, content.bindings].flatMap(listOf);
    return convert(types, rest, (draft) => draftTldraw(records, draft));
  }
  if (Array.isArray(file.records))
    return convert(types, job, (draft) => draftTldraw(listOf(file.records), draft));
  if (isObject(objectOf(file.document).pages))
    return convert(types, job, (draft) =>
      draftTldraw(upgradeFirstTldraw(objectOf(file.document), objectOf(file.assets)), draft),
    );
  if (stringOf(type).startsWith('excalidraw') || Array.isArray(file.elements))
    return convert(types, job, (draft) => draftExcalidraw(file, draft));
  // Both of a canvas's lists are optional.
  if (
    Array.isArray(file.nodes) ||
    Array.isArray(file.edges) ||
    (isObject(value) && Object.keys(file).length === 0)
  ) {
    const { draftCanvas } = await import('./canvas');
    return convert(types, job, (draft) => draftCanvas(file, draft));
  }
  throw new Error(UNKNOWN);
}

async function fromContents(file: File, types: ElementTypes, job: Job): Promise<Reading> {
  const contents = await sniff(file);
  const parsing = job.part(0, PARSING_SHARE);
  const rest = job.part(PARSING_SHARE, 1);
  switch (contents.kind) {
    case 'warpboard':
      return (await import('../warpboard')).readWarpboard(contents.blob, types, job);
    case 'json':
      return fromJson(await parsing.run(parseJson(contents.bytes)), types, rest);
    case 'obsidian':
      return fromJson(await sceneInNote(contents.text, parsing), types, rest);
    case 'picture':
      throw new Error('It is a picture with no board inside.');
    case 'unknown':
      if (/\.md$/i.test(file.name))
        return fromJson(await sceneInNote(await file.text(), parsing), types, rest);
      throw new Error(UNKNOWN);
  }
}

/** Reads a board from a file of any format that is known. Rejects with a message that says what is wrong with it. */
export async function readBoard(file: File, types: ElementTypes, job = new Job()): Promise<Reading> {
  if (file.size === 0) throw new Error('It is empty.');
  const reading = await fromContents(file, types, job);
  return { ...reading, name: reading.name ?? file.name.replace(/(\.excalidraw)?\.\w+$/i, '') };
}
