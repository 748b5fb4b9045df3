import type { Size } from '@warpboard/editor-utils';
import { imageDimensionsFromData } from 'image-dimensions';
import { MAX_PIXELS, MAX_SIDE, Refusal, type Reason } from '../refusal';

/** The size is as stored, before any EXIF orientation. */
export interface Header extends Size {
  readonly mimeType: string;
}

function whyUnknown(bytes: Uint8Array, name: string): Reason {
  const opening = String.fromCharCode(...bytes.subarray(0, 12));
  if (/^(\x89PNG|\xff\xd8|GIF8|RIFF.{4}WEBP|.{4}ftypavi)/s.test(opening)) return 'damaged';
  return /^.{4}ftyphe/s.test(opening) || /\.hei[cf]$/i.test(name) ? 'heic' : 'unsupported';
}

/** Refuses what should not be decoded. The name only helps to explain a file whose content is unknown. */
export function readHeader(bytes: Uint8Array, name = ''): Header {
  const found = imageDimensionsFromData(bytes);
  if (!found) throw new Refusal(whyUnknown(bytes, name));
  const { type, width, height } = found;
  // Even where the browser reads HEIC, others who open the board could not.
  if (type === 'heic') throw new Refusal('heic');
  if (width * height === 0) throw new Refusal('damaged');
  if (width * height > MAX_PIXELS) throw new Refusal('too-many-pixels');
  if (Math.max(width, height) > MAX_SIDE) throw new Refusal('too-long');
  return { mimeType: `image/${type}`, width, height };
}
