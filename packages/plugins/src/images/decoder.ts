import type { Tile } from '@warpboard/renderer';
import type { Decoded, DecodeRequest } from './decoder.worker';

/** Decodes pictures off the main thread, upright whatever their EXIF orientation. */
export class Decoder {
  private worker: Worker | undefined;

  decode(blob: Blob, tiles: readonly Tile[]): Promise<Decoded> {
    const worker = (this.worker ??= new Worker(new URL('./decoder.worker.ts', import.meta.url), {
      type: 'module',
    }));
    const { port1, port2 } = new MessageChannel();
    worker.postMessage({ blob, tiles } satisfies DecodeRequest, [port2]);
    return new Promise((resolve, reject) => {
      const fail = (): void => {
        this.destroy();
        reject(new Error('The image decoder could not be loaded.'));
      };
      worker.addEventListener('error', fail);
      port1.addEventListener('message', ({ data }: MessageEvent<Decoded | string>) => {
        worker.removeEventListener('error', fail);
        port1.close();
        if (typeof data === 'string') reject(new Error(data));
        else resolve(data);
      });
      port1.start();
    });
  }

  destroy(): void {
    this.worker?.terminate();
    this.worker = undefined;
  }
}
