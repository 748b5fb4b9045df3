import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex } from '@noble/hashes/utils.js';
import type { Asset } from '@warpboard/document';

export async function assetOf(bytes: Uint8Array<ArrayBuffer>, type: string): Promise<Asset> {
  // The browser's own is several times faster, but is missing on plain HTTP.
  const digest = crypto.subtle ? new Uint8Array(await crypto.subtle.digest('SHA-256', bytes)) : sha256(bytes);
  return { hash: bytesToHex(digest), blob: new Blob([bytes], { type }) };
}
