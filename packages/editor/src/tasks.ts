import { Job } from '@warpboard/editor-utils';
import type { Frames } from './frames';

export interface Progress {
  readonly label: string;
  /** From 0 to 1, where it is known. */
  readonly share?: number | undefined;
  readonly cancel?: () => void;
}

export type Report = (progress: Progress) => void;

/** Long work that the user is shown, and that `whenIdle` waits for. */
export class Tasks {
  private readonly running = new Map<object, Progress>();

  constructor(private readonly frames: Frames) {
    frames.track(() => this.running.size > 0);
  }

  get all(): Progress[] {
    return [...this.running.values()];
  }

  async run<Result>(label: string, work: (report: Report) => Promise<Result>): Promise<Result> {
    const key = {};
    const report = (progress: Progress): void => {
      if (this.running.has(key)) this.running.set(key, progress);
      this.frames.invalidate();
    };
    this.running.set(key, { label });
    this.frames.invalidate();
    try {
      return await work(report);
    } finally {
      this.running.delete(key);
      this.frames.invalidate();
    }
  }

  /** Work with a button that cancels it. It then rejects with an `AbortError`. */
  runJob<Result>(label: string, work: (job: Job) => Promise<Result>): Promise<Result> {
    const controller = new AbortController();
    const cancel = (): void => controller.abort();
    return this.run(label, (report) => {
      report({ label, cancel });
      return work(new Job(controller.signal, (share) => report({ label, share, cancel })));
    });
  }
}
