import { Slice } from './budget';

/** How long nothing must move before painting gets whole frames. */
const REST_MS = 50;
/** Longer, since a hand in mid-gesture often pauses, and the exact picture is dear. */
const HAND_REST_MS = 160;
/** Changes this close together, and this many, are one gesture. */
const STREAK_GAP_MS = 150;
const LONG_STREAK = 3;

/** Tells from the times of the latest changes whether someone is in mid-gesture. */
export class Pace {
  /** How many frames in a row have had something new. */
  private streak = 0;
  private changedAt = -Infinity;
  private paintedAt = -Infinity;

  constructor(private readonly now: () => number) {}

  get isAtRest(): boolean {
    return this.now() - this.changedAt >= REST_MS;
  }

  /** Nor has anything in view been painted lately, so work on what is out of sight holds up no frame that matters. */
  get isAtLeisure(): boolean {
    return this.isAtRest && this.now() - this.paintedAt >= REST_MS;
  }

  get isHandMoving(): boolean {
    return this.now() - this.changedAt < HAND_REST_MS;
  }

  get isStreaming(): boolean {
    return this.streak >= LONG_STREAK;
  }

  noteChange(): void {
    this.streak = this.now() - this.changedAt < STREAK_GAP_MS ? this.streak + 1 : 1;
    this.changedAt = this.now();
  }

  notePainting(): void {
    this.paintedAt = this.now();
  }

  /** The milliseconds of painting that this frame may hold. */
  sliceFor(isEdited: boolean): number {
    if (this.isAtRest) return Slice.rest;
    if (!isEdited) return Slice.motion;
    return this.isStreaming ? Slice.stream : Slice.edit;
  }
}
