/**
 * A value that a closing page had not yet saved. IndexedDB drops a write in progress when the page
 * goes, but localStorage takes one at once, and the next load carries on from there.
 */
export class Rescue<Value> {
  /** Only a page that has read or kept the value may clear it. */
  private isInUse = false;

  constructor(private readonly key: string) {}

  read(): Value | undefined {
    try {
      const text = localStorage.getItem(this.key);
      this.isInUse ||= text !== null;
      return text === null ? undefined : (JSON.parse(text) as Value);
    } catch {
      return undefined;
    }
  }

  /** Returns whether there was room. */
  keep(value: Value): boolean {
    try {
      localStorage.setItem(this.key, JSON.stringify(value));
      this.isInUse = true;
      return true;
    } catch {
      return false;
    }
  }

  clear(): void {
    if (this.isInUse) localStorage.removeItem(this.key);
    this.isInUse = false;
  }
}
