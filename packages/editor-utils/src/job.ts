/** Work that can stop for breath. It yields the share that is done, from 0 to 1. */
export type Steps<Result> = Generator<number, Result>;

const SLICE_MS = 12;

/** Unlike a timer, this is not slowed in a background tab. */
export function nextTask(): Promise<void> {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => {
      port1.close();
      resolve();
    };
    port2.postMessage(undefined);
  });
}

export function finish<Result>(steps: Steps<Result>): Result {
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
  }
}

export const isCancellation = (error: unknown): boolean =>
  error instanceof Error && error.name === 'AbortError';

/** Long work that reports its progress, lets the page breathe, and can be cancelled. */
export class Job {
  private sliceStart = performance.now();

  constructor(
    readonly signal: AbortSignal = new AbortController().signal,
    readonly report: (share: number) => void = () => undefined,
  ) {}

  /** The stretch of this job between two shares of it. */
  part(from: number, to: number): Job {
    return new Job(this.signal, (share) => this.report(from + (to - from) * share));
  }

  /** Gives way to other tasks if it is time to. Rejects once the job is cancelled. */
  async breathe(share: number): Promise<void> {
    if (performance.now() - this.sliceStart > SLICE_MS) {
      this.report(share);
      await nextTask();
      this.sliceStart = performance.now();
    }
    this.signal.throwIfAborted();
  }

  async run<Result>(steps: Steps<Result>): Promise<Result> {
    for (;;) {
      const step = steps.next();
      if (step.done) return step.value;
      await this.breathe(step.value);
    }
  }
}
