/**
 * A value that a closing page had not yet saved. IndexedDB drops a write in progress when the page
 * goes, but localStorage takes one at once, and the next load carries on from there.
 */
export class Rescue<Value> {
  /** Only a page that has read or kept a value may clear it. */
  private readonly keysInUse = new Set<string>();

  constructor(private readonly prefix: string) {}

  /** What pages have left, in no order. */
  read(): Value[] {
    try {
      const keys = Object.keys(localStorage).filter((key) => key.startsWith(this.prefix));
      for (const key of keys) this.keysInUse.add(key);
      return keys.map((key) => JSON.parse(localStorage.getItem(key)!) as Value);
    } catch {
      return [];
    }
  }

  /** Returns whether there was room. */
  keep(value: Value, page = ''): boolean {
    try {
      localStorage.setItem(this.prefix + page, JSON.stringify(value));
      this.keysInUse.add(this.prefix + page);
      return true;
    } catch {
      return false;
    }
  }

  clear(): void {
    for (const key of this.keysInUse) localStorage.removeItem(key);
    this.keysInUse.clear();
  }
}
