import { toAsset, type AssetHash } from '@warpboard/document';
import { checkCount, type ElementTypes, Remarks } from '@warpboard/editor';
import type { Job } from '@warpboard/editor-utils';
import type { LibraryItem, Reading } from '../../board';
import { utf8Of } from '../bytes';
import { convert } from '../draft';
import { listOf, objectOf, stringOf, type Loose } from '../loose';
import { draftExcalidraw } from './scene';

const MAX_ITEMS = 10_000;

/** Version 1 is a list of lists of elements, and version 2 gives each item a name. */
export async function readLibrary(file: Loose, types: ElementTypes, job: Job): Promise<Reading> {
  const items = file.libraryItems ?? file.library;
  if (!Array.isArray(items)) throw new Error('It has no list of elements.');
  if (items.length > MAX_ITEMS) throw new Error(`It has more than ${MAX_ITEMS.toLocaleString('en')} items.`);
  const library: LibraryItem[] = [];
  const assets = new Map<AssetHash, Blob>();
  const remarks = new Remarks();
  let count = 0;
  for (const [index, item] of items.entries()) {
    const elements = listOf(Array.isArray(item) ? item : objectOf(item).elements);
    checkCount((count += elements.length));
    await job.breathe(index / items.length);
    const part = job.part(index / items.length, (index + 1) / items.length);
    const reading = await convert(types, part, (draft) =>
      draftExcalidraw({ elements, files: file.files }, draft),
    );
    for (const remark of reading.remarks) remarks.add(remark.text, remark.count);
    for (const [hash, blob] of reading.assets) assets.set(hash, blob);
    if (reading.records.length === 0) {
      remarks.add('An empty library item was left out.');
      continue;
    }
    const { hash: key } = await toAsset(utf8Of(JSON.stringify(elements)), '');
    library.push({ key, name: stringOf(objectOf(item).name), records: reading.records });
  }
  return { records: [], assets, remarks: remarks.all, library };
}
