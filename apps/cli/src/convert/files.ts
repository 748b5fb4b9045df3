import { File } from 'node:buffer';
import { openAsBlob } from 'node:fs';
import { access, constants, mkdir, rename, rm, stat, writeFile } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';

const CAUSES: Record<string, string> = {
  ENOENT: 'There is no such file.',
  EACCES: 'Permission is denied.',
  EISDIR: 'It is a folder.',
  ENOSPC: 'The disk is full.',
};

export function causeOf(error: unknown): string {
  const { code = '', message } = error as NodeJS.ErrnoException;
  return CAUSES[code] ?? message;
}

/** It is read only as needed, so one that is too large is refused at once. */
export async function openFile(path: string): Promise<globalThis.File> {
  await access(path, constants.R_OK);
  if ((await stat(path)).isDirectory()) throw new Error(CAUSES.EISDIR);
  return new File([await openAsBlob(path)] as never, basename(path)) as unknown as globalThis.File;
}

/** The path holds the old file or the whole new one, whatever happens. */
export async function writeWhole(path: string, content: Blob): Promise<void> {
  const draft = join(dirname(path), `.warpboard-${process.pid}.tmp`);
  await mkdir(dirname(path), { recursive: true });
  try {
    await writeFile(draft, new Uint8Array(await content.arrayBuffer()), { flush: true });
    await rename(draft, path);
  } finally {
    await rm(draft, { force: true });
  }
}
