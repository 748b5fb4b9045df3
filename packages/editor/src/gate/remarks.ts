/** Something that was mended or could not be kept, and how often. */
export interface Remark {
  readonly text: string;
  readonly count: number;
}

/** The report that goes with a board from outside. */
export class Remarks {
  private readonly counts = new Map<string, number>();

  get all(): Remark[] {
    return [...this.counts].map(([text, count]) => ({ text, count }));
  }

  add(text: string, count = 1): void {
    this.counts.set(text, (this.counts.get(text) ?? 0) + count);
  }
}
