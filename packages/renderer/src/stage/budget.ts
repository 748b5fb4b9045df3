/** Milliseconds of painting that one frame may hold. */
export const Slice = {
  /** The camera is moving: the frame rate comes first. */
  motion: 4,
  /** An edit should appear whole, even at the cost of a frame. */
  edit: 20,
  /** Something changes in every frame, as under a marquee. */
  stream: 6,
  /** Nothing is moving: finish soon, but stay ready for input. */
  rest: 44,
} as const;

/** What a frame costs apart from painting, where that is slow enough to matter. */
const OVERHEAD_MS = 9;
const LATE_MS = 22;
const FAST_MACHINE = 20_000;
const SLOWEST_MACHINE = 40;
/** A late frame with less work than this was late for some other reason. */
const TELLING_WORK = 1500;
/** The first frame also compiles the shaders, so it is kept short, and nothing is learnt from it. */
const FIRST_FRAME_WORK = 300;
const PROBE = 1.03;
/** After a late frame, probing waits this many. */
const CAUTIOUS_FRAMES = 180;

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
  private isWarm = false;
  private cautiousFrames = 0;

  constructor(private readonly now: () => number) {}

  /** The work that still fits in this frame. */
  get left(): number {
    const left =
      this.now() - this.openedAt > this.slice && this.spent > 0 ? 0 : this.workIn(this.slice) - this.spent;
    this.ranOut ||= left <= 0;
    return left;
  }

  workIn(milliseconds: number): number {
    return this.isWarm ? this.workPerMs * milliseconds : FIRST_FRAME_WORK;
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
    if (!this.isWarm) return void (this.isWarm = true);
    const shown = this.spent / Math.max(1, interval - OVERHEAD_MS);
    const isLate = interval > Math.max(LATE_MS, (this.slice + OVERHEAD_MS) * 1.25);
    if (isLate && (this.ranOut || this.spent > TELLING_WORK)) {
      this.workPerMs = Math.max(SLOWEST_MACHINE, Math.min(this.workPerMs, shown));
      this.cautiousFrames = CAUTIOUS_FRAMES;
    } else if (!isLate && this.ranOut) {
      // A frame that fitted between two of the display's says nothing of how much more would have, so probe.
      const probed = this.workPerMs * (this.cautiousFrames-- > 0 ? 1 : PROBE);
      this.workPerMs = Math.min(
        FAST_MACHINE,
        this.slice <= Slice.stream ? probed : Math.max(this.workPerMs, shown),
      );
    }
  }
}
