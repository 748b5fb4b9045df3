import type { AssetHash } from '@warpboard/document';
import { Refusal } from './refusal';
import type { Input, JobName, Output, Reply, Request } from './worker/decoder.worker';

const MAX_WORKERS = 2;

/** One worker, started when first needed. */
class Lane {
  lastAsset: AssetHash | undefined;
  readonly awaitingReply: ((reply: Reply) => void)[] = [];
  private worker: Worker | undefined;

  send(request: Request): Promise<Reply> {
    (this.worker ??= this.start()).postMessage(request);
    return new Promise((resolve) => this.awaitingReply.push(resolve));
  }

  stop(): void {
    this.worker?.terminate();
    this.worker = undefined;
    for (const resolve of this.awaitingReply.splice(0)) resolve('no-decoder');
  }

  private start(): Worker {
    const worker = new Worker(new URL('./worker/decoder.worker.ts', import.meta.url), { type: 'module' });
    worker.addEventListener('message', ({ data }: MessageEvent<Reply>) => this.awaitingReply.shift()?.(data));
    worker.addEventListener('messageerror', () => this.stop());
    worker.addEventListener('error', () => this.stop());
    return worker;
  }
}

/** Hashes and decodes pictures off the main thread. */
export class Decoder {
  /** One core is left to the main thread. */
  readonly concurrency = Math.min(
    MAX_WORKERS,
    Math.max(1, (globalThis.navigator?.hardwareConcurrency ?? 1) - 1),
  );
  private readonly lanes = Array.from({ length: this.concurrency }, () => new Lane());
  private isDestroyed = false;

  /** Rejects with a `Refusal`. */
  async run<Name extends JobName>(job: Name, input: Input<Name>): Promise<Output<Name>> {
    if (this.isDestroyed) throw new Refusal('no-decoder');
    const asset = 'hash' in input ? input.hash : undefined;
    // The worker that last had this picture may still hold it decoded.
    const lane =
      this.lanes.find(({ lastAsset }) => asset && lastAsset === asset) ??
      this.lanes.reduce((a, b) => (b.awaitingReply.length < a.awaitingReply.length ? b : a));
    lane.lastAsset = asset;
    const reply = await lane.send({ job, input });
    if (typeof reply === 'string') throw new Refusal(reply);
    return reply as Output<Name>;
  }

  destroy(): void {
    this.isDestroyed = true;
    for (const lane of this.lanes) lane.stop();
  }
}
