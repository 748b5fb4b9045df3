import { validate } from '@warpboard/document';
import * as z from 'zod/mini';

export const FORMAT_VERSION = 1;
export const MEDIA_TYPE = 'application/x-warpboard';
export const ENTRIES = { manifest: 'board.json', elements: 'elements.jsonl', assets: 'assets/' };

export const NOT_A_BOARD = 'It is not a Warpboard file.';

const headerSchema = z.object({ format: z.literal('warpboard'), version: z.int().check(z.gte(1)) });
const manifestSchema = z.extend(headerSchema, {
  name: z.optional(z.string()),
  camera: z.optional(z.object({ x: z.number(), y: z.number(), zoom: z.number().check(z.positive()) })),
  elements: z.int().check(z.nonnegative()),
  /** Media types by hash. */
  assets: z.record(z.string(), z.string()),
});

export type Manifest = z.output<typeof manifestSchema>;

export function checkManifest(value: unknown): Manifest {
  const header = headerSchema.safeParse(value).data;
  if (!header) throw new Error(NOT_A_BOARD);
  if (header.version > FORMAT_VERSION) throw new Error('It was saved by a newer version of Warpboard.');
  return validate(manifestSchema, value, ENTRIES.manifest);
}
