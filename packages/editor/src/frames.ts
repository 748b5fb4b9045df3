import { Signal } from '@warpboard/editor-utils';

export interface Clock {
  now(): number;
  requestFrame(callback: () => void): void;
}

/** Runs a frame when one is asked for, and none otherwise. */
export class Frames {
  /** First in a frame: animations move things. */
  readonly tick = new Signal();
  /** Then the result is shown. */
  readonly paint = new Signal();
  private isRequested = false;
  private isTicking = false;
  private readonly tasks = new Set<() => boolean>();
  private waiting: (() => void)[] = [];
  private readonly blurs = new Set<() => boolean>();
  private waitingForSharp: (() => void)[] = [];

  constructor(private readonly clock: Clock) {}

  readonly request = (): void => {
    if (this.isRequested) return;
    this.isRequested = true;
    this.clock.requestFrame(this.run);
  };

  /** Asks for the screen to be brought up to date. */
  readonly invalidate = (): void => {
    if (!this.isTicking) this.request();
  };

  /** `whenIdle` waits for as long as `isBusy` holds. */
  track(isBusy: () => boolean): () => void {
    this.tasks.add(isBusy);
    return () => void this.tasks.delete(isBusy);
  }

  /** Both `whenSharp` and `whenIdle` wait for as long as `isUnfinished` holds. */
  trackPicture(isUnfinished: () => boolean): () => void {
    this.blurs.add(isUnfinished);
    return () => void this.blurs.delete(isUnfinished);
  }

  whenSharp(): Promise<void> {
    this.request();
    return new Promise((resolve) => this.waitingForSharp.push(resolve));
  }

  whenIdle(): Promise<void> {
    this.request();
    return new Promise((resolve) => this.waiting.push(resolve));
  }

  private readonly run = (): void => {
    this.isRequested = false;
    this.isTicking = true;
    try {
      this.tick.emit();
    } finally {
      this.isTicking = false;
    }
    this.paint.emit();
    if (this.waiting.length + this.waitingForSharp.length === 0) return;
    if ([...this.blurs].some((isUnfinished) => isUnfinished())) return this.request();
    for (const resolve of this.waitingForSharp.splice(0)) resolve();
    if (this.waiting.length === 0) return;
    if (this.isRequested || [...this.tasks].some((isBusy) => isBusy())) return this.request();
    for (const resolve of this.waiting.splice(0)) resolve();
  };
}
