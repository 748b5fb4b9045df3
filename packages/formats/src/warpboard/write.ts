import type { ElementRecord } from '@warpboard/document';
import { Job } from '@warpboard/editor-utils';
import { BlobReader, BlobWriter, TextReader, ZipWriter } from '@zip.js/zip.js/lib/zip-core-custom.js';
import type { Board } from '../board';
import { ENTRIES, FORMAT_VERSION, MEDIA_TYPE, type Manifest } from './manifest';

const RECORDS_PER_CHUNK = 256;
/** In bytes: about what a record costs, in time, beside a picture's bytes. */
const RECORD_WEIGHT = 2000;

function linesOf(records: readonly ElementRecord[], job: Job): ReadableStream<Uint8Array> {
  const encoder = new TextEncoder();
  let next = 0;
  return new ReadableStream({
    async pull(controller) {
      await job.breathe(next / records.length || 0);
      if (next >= records.length) return controller.close();
      let text = '';
      for (const record of records.slice(next, (next += RECORDS_PER_CHUNK)))
        text += `${JSON.stringify(record)}\n`;
      controller.enqueue(encoder.encode(text));
    },
  });
}

export async function writeWarpboard(
  { name, camera, records, assets }: Board,
  job = new Job(),
): Promise<Blob> {
  const manifest: Manifest = {
    format: 'warpboard',
    version: FORMAT_VERSION,
    name,
    camera,
    elements: records.length,
    assets: Object.fromEntries([...assets].map(([hash, { type }]) => [hash, type])),
  };
  let done = records.length * RECORD_WEIGHT;
  const total = [...assets.values()].reduce((sum, { size }) => sum + size, done + 1);
  const zip = new ZipWriter(new BlobWriter(MEDIA_TYPE), {
    useWebWorkers: false,
    signal: job.signal,
    zip64: false,
  });
  await zip.add(ENTRIES.manifest, new TextReader(JSON.stringify(manifest, undefined, 2)));
  await zip.add(ENTRIES.elements, linesOf(records, job.part(0, done / total)));
  for (const [hash, blob] of assets) {
    // Pictures are compressed already.
    await zip.add(ENTRIES.assets + hash, new BlobReader(blob), { level: 0 });
    await job.breathe((done += blob.size) / total);
  }
  return zip.close();
}
