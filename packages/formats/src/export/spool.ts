import type { Job } from '@warpboard/editor-utils';
import { uint8ArrayToBase64 } from 'uint8array-extras';

const CHUNK = 3 * 2 ** 18;

/** Collects a long text as blobs, since no string could hold the largest. */
export class Spool {
  private readonly parts: Blob[] = [];
  private text = '';

  add(text: string): void {
    this.text += text;
    if (this.text.length > CHUNK) this.settle();
  }

  async addBase64(blob: Blob, job: Job, share: number): Promise<void> {
    for (let at = 0; at < blob.size; at += CHUNK) {
      this.add(uint8ArrayToBase64(new Uint8Array(await blob.slice(at, at + CHUNK).arrayBuffer())));
      await job.breathe(share);
    }
  }

  toBlob(type = ''): Blob {
    this.settle();
    return new Blob(this.parts, { type });
  }

  private settle(): void {
    this.parts.push(new Blob([this.text]));
    this.text = '';
  }
}
