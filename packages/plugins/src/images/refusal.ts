export const MAX_BYTES = 500e6;
/** Lower, since an SVG can only be parsed and drawn on the main thread. */
export const MAX_SVG_BYTES = 25e6;
export const MAX_PIXELS = 400e6;
export const MAX_SIDE = 65_535;

/** Each follows a file's name, or a list of names, and a colon. */
const EXPLANATIONS = {
  empty: 'empty',
  unreadable: 'not a readable file',
  unsupported: 'not a PNG, JPEG, WebP, AVIF, GIF or SVG picture',
  heic: 'HEIC is not supported, so convert to JPEG first',
  damaged: 'damaged or cut short',
  'too-many-bytes': `over the limit of ${MAX_BYTES / 1e6} MB`,
  'too-many-svg-bytes': `over the limit of ${MAX_SVG_BYTES / 1e6} MB for SVG`,
  'too-many-pixels': `over the limit of ${MAX_PIXELS / 1e6} megapixels`,
  'too-long': `over the limit of ${MAX_SIDE.toLocaleString('en')} pixels a side`,
  'no-decoder': 'the picture decoder could not be loaded, so reload and try again',
} as const;

export type Reason = keyof typeof EXPLANATIONS;

/** Why a file cannot be used as a picture. */
export class Refusal extends Error {
  constructor(readonly reason: Reason) {
    super(EXPLANATIONS[reason]);
  }
}

/** Browsers do not say why they fail to decode a file. */
export const reasonOf = (error: unknown): Reason => (error instanceof Refusal ? error.reason : 'damaged');

export interface RefusedFile {
  readonly name: string | undefined;
  readonly reason: Reason;
}

const MAX_NAMES = 3;
const MAX_NAME_LENGTH = 60;

function quote(name: string | undefined): string {
  if (!name) return 'The picture';
  const half = MAX_NAME_LENGTH / 2;
  return `“${name.length > MAX_NAME_LENGTH ? `${name.slice(0, half)}…${name.slice(-half)}` : name}”`;
}

/** One message for the user, however many files there are. */
export function describeRefused(files: readonly RefusedFile[]): string {
  const { name, reason } = files[0]!;
  if (files.length === 1) return `${quote(name)} could not be added: ${EXPLANATIONS[reason]}.`;
  const sentences = [...new Set(files.map((file) => file.reason))].map((shared) => {
    const names = files.filter((file) => file.reason === shared).map((file) => quote(file.name));
    if (names.length > MAX_NAMES) names.splice(MAX_NAMES, Infinity, `${names.length - MAX_NAMES} more`);
    return `${new Intl.ListFormat('en-GB').format(names)}: ${EXPLANATIONS[shared]}.`;
  });
  return `${files.length} files could not be added. ${sentences.join(' ')}`;
}
