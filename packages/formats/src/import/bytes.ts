import { DAMAGED } from '../board';

export type Bytes = Uint8Array<ArrayBuffer>;

const CHUNK = 8192;

export const utf8Of = (text: string): Bytes => new TextEncoder().encode(text);

export const textOf = (bytes: Uint8Array): string => new TextDecoder().decode(bytes);

/** From a string in which each character stands for one byte. */
export function fromByteString(text: string): Bytes {
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  return bytes;
}

/** `TextDecoder` cannot do this: its Latin-1 is Windows-1252. */
export function toByteString(bytes: Uint8Array): string {
  let text = '';
  for (let at = 0; at < bytes.length; at += CHUNK)
    text += String.fromCharCode(...bytes.subarray(at, at + CHUNK));
  return text;
}

export function fromBase64(text: string): Bytes {
  try {
    return fromByteString(atob(text));
  } catch (cause) {
    throw new Error(DAMAGED, { cause });
  }
}

export const viewOf = ({ buffer, byteOffset, byteLength }: Uint8Array): DataView =>
  new DataView(buffer, byteOffset, byteLength);
