import type { ElementRecord, Id } from '@warpboard/document';
import type { Unsaved } from './board-database';

/** More would not fit in localStorage, and trying would hold up the page. */
const MAX_RECORDS = 5000;

/**
 * Edits that a closing page had not yet saved. IndexedDB drops a write in progress when the page
 * goes, but localStorage takes one at once, and the next load carries on from there.
 */
export class Rescue {
  private isInUse = false;

  constructor(private readonly key: string) {}

  read(): Unsaved['records'] {
    try {
      const entries = JSON.parse(localStorage.getItem(this.key) ?? '[]') as [Id, ElementRecord | null][];
      this.isInUse ||= entries.length > 0;
      return new Map(entries.map(([id, record]) => [id, record ?? undefined]));
    } catch {
      return new Map();
    }
  }

  /** Returns whether the edits are now safe. */
  keep({ records, assets }: Unsaved): boolean {
    if (records.size === 0) return true;
    if (records.size > MAX_RECORDS || assets.size > 0) return false;
    try {
      localStorage.setItem(this.key, JSON.stringify([...new Map([...this.read(), ...records])]));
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
