import { assetOf, parsed, toAsset, type AssetHash } from '@warpboard/document';
import { admit, checkCount, Remarks, type ElementTypes } from '@warpboard/editor';
import { isCancellation, Job } from '@warpboard/editor-utils';
import {
  BlobReader,
  TextWriter,
  Uint8ArrayWriter,
  ZipReader,
  type FileEntry,
} from '@zip.js/zip.js/lib/zip-core-custom.js';
import { DAMAGED, FILE_LIMITS, type Reading } from '../board';
import { checkManifest, ENTRIES, NOT_A_BOARD, type Manifest } from './manifest';

const MAX_MANIFEST_BYTES = 20e6;
const MAX_ENTRIES = 200_000;
const MAX_LINE_LENGTH = 100e6;

const inGigabytes = (bytes: number): number => bytes / 1e9;

/** The library's errors name the parts of a zip, which mean nothing to a person. */
async function unpacking<Result>(work: Promise<Result>): Promise<Result> {
  try {
    return await work;
  } catch (cause) {
    throw isCancellation(cause) || cause instanceof RangeError ? cause : new Error(DAMAGED, { cause });
  }
}

async function listEntries(zip: ZipReader<Blob>, job: Job): Promise<Map<string, FileEntry>> {
  const entries = new Map<string, FileEntry>();
  let [count, unpacked] = [0, 0];
  for await (const entry of zip.getEntriesGenerator()) {
    if (++count > MAX_ENTRIES)
      throw new RangeError(`It holds more than ${MAX_ENTRIES.toLocaleString('en')} files.`);
    // The library refuses an entry that unpacks to more than it states.
    if ((unpacked += entry.uncompressedSize) > FILE_LIMITS.unpacked)
      throw new RangeError(`It unpacks to more than ${inGigabytes(FILE_LIMITS.unpacked)} GB.`);
    if (!entry.directory) entries.set(entry.filename, entry);
    await job.breathe(0);
  }
  return entries;
}

async function open(file: Blob, job: Job): Promise<{ entries: Map<string, FileEntry>; manifest: Manifest }> {
  if (file.size === 0) throw new Error('It is empty.');
  if (file.size > FILE_LIMITS.size) throw new Error(`It is larger than ${inGigabytes(FILE_LIMITS.size)} GB.`);
  if (!(await isZip(file))) throw new Error(NOT_A_BOARD);
  const zip = new ZipReader<Blob>(new BlobReader(file), {
    useWebWorkers: false,
    checkCrc32: true,
    signal: job.signal,
  });
  const entries = await unpacking(listEntries(zip, job));
  const entry = entries.get(ENTRIES.manifest);
  if (!entry || entry.uncompressedSize > MAX_MANIFEST_BYTES) throw new Error(NOT_A_BOARD);
  const text = await unpacking(entry.getData(new TextWriter()));
  return { entries, manifest: checkManifest(parsed(text)) };
}

export const isZip = async (file: Blob): Promise<boolean> => (await file.slice(0, 2).text()) === 'PK';

async function readElements(entry: FileEntry, job: Job): Promise<unknown[]> {
  if (entry.uncompressedSize > FILE_LIMITS.elements)
    throw new Error(`Its elements take more than ${inGigabytes(FILE_LIMITS.elements)} GB.`);
  const values: unknown[] = [];
  const decoder = new TextDecoder();
  let [rest, read] = ['', 0];
  const take = (text: string): void => {
    const lines = text.split('\n');
    lines[0] = rest + lines[0];
    rest = lines.pop()!;
    for (const line of lines) if (line.trim()) values.push(parsed(line));
    if (rest.length > MAX_LINE_LENGTH)
      throw new RangeError(`One of its elements takes more than ${MAX_LINE_LENGTH / 1e6} MB.`);
    checkCount(values.length);
  };
  const write = (chunk: Uint8Array): Promise<void> => {
    take(decoder.decode(chunk, { stream: true }));
    return job.breathe((read += chunk.length) / entry.uncompressedSize);
  };
  await unpacking(entry.getData(new WritableStream({ write })));
  take('\n');
  return values;
}

/** Rejects with a message that says what is wrong with the file. */
export async function readWarpboard(file: Blob, types: ElementTypes, job = new Job()): Promise<Reading> {
  const { entries, manifest } = await open(file, job);
  const elements = entries.get(ENTRIES.elements);
  if (!elements) throw new Error(DAMAGED);
  checkCount(manifest.elements);
  const share = Math.min(1, (10 * elements.compressedSize) / file.size);
  const remarks = new Remarks();
  const values = await readElements(elements, job.part(0, share / 2));
  if (values.length < manifest.elements)
    remarks.add('An element that the file counts is not in it.', manifest.elements - values.length);
  const records = await job.part(share / 2, share).run(admit(types, values, remarks));

  const assets = new Map<AssetHash, Blob>();
  const wanted = [...new Set(records.map(assetOf))].filter((hash) => hash !== undefined);
  for (const [index, hash] of wanted.entries()) {
    const bytes = await entries
      .get(ENTRIES.assets + hash)
      ?.getData(new Uint8ArrayWriter())
      .catch(() => undefined);
    const asset = bytes && (await toAsset(bytes, manifest.assets[hash] ?? ''));
    if (asset?.hash === hash) assets.set(hash, asset.blob);
    else remarks.add('A picture’s file is missing or damaged.');
    await job.breathe(share + ((1 - share) * index) / wanted.length);
  }
  return { name: manifest.name, camera: manifest.camera, records, assets, remarks: remarks.all };
}
