import { ElementTypes } from '@warpboard/editor';
import { Job } from '@warpboard/editor-utils';
import type { Reading } from '../board';

/** Reads a board from a file of any format that is known. Rejects with a message that says what is wrong with it. */
export async function readBoard(file: File, types: ElementTypes, job = new Job()): Promise<Reading> {
  return (await import('../warpboard')).readWarpboard(file, types, job);
}
