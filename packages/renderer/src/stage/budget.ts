/** Milliseconds of painting that one frame may hold. */
export const Slice = {
  /** The camera is moving: the frame rate comes first. */
  motion: 4,
  /** An edit should appear whole, even at the cost of a frame. */
  edit: 20,
  /** Nothing is moving: finish soon, but stay ready for input. */
  rest: 32,
} as const;

/** What a frame costs apart from painting, where that is slow enough to matter. */
const OVERHEAD_MS = 9;
const LATE_MS = 22;
const FAST_MACHINE = 20_000;
const SLOWEST_MACHINE = 40;
/** A late frame with less work than this was late for some other reason. */
const TELLING_WORK = 1500;

/**
 * Decides how much to paint in each frame. A GPU's time cannot be read, so its speed is learnt from
 * how late the next frame comes. It starts out trusting, so a fast machine paints every frame whole.
 */
export class Budget {
  private workPerMs = FAST_MACHINE;
  private slice = 0;
  private openedAt = 0;
  private spent = 0;
  private ranOut = false;

  constructor(private readonly now: () => number) {}

  /** The work that still fits in this frame. */
  get left(): number {
    const left =
      this.now() - this.openedAt > this.slice && this.spent > 0 ? 0 : this.workIn(this.slice) - this.spent;
    this.ranOut ||= left <= 0;
    return left;
  }

  workIn(milliseconds: number): number {
    return this.workPerMs * milliseconds;
  }

  open(slice: number): void {
    const now = this.now();
    if (this.spent > 0) this.learn(now - this.openedAt);
    this.slice = slice;
    this.openedAt = now;
    this.spent = 0;
    this.ranOut = false;
  }

  spend(work: number): void {
    this.spent += work;
  }

  private learn(interval: number): void {
    const shown = this.spent / Math.max(1, interval - OVERHEAD_MS);
    if (interval > Math.max(LATE_MS, (this.slice + OVERHEAD_MS) * 1.25)) {
      if (this.ranOut || this.spent > TELLING_WORK) this.workPerMs = Math.min(this.workPerMs, shown);
    } else if (this.ranOut) {
      // A frame that was on time says little about how much more would fit, so probe gently.
      this.workPerMs =
        interval > LATE_MS || this.slice > LATE_MS ? Math.max(this.workPerMs, shown) : this.workPerMs * 1.004;
    }
    this.workPerMs = Math.max(SLOWEST_MACHINE, this.workPerMs);
  }
}
