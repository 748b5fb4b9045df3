import namesUrl from '@iconify-json/fluent-emoji-flat/chars.json?url';
import artUrl from '@iconify-json/fluent-emoji-flat/icons.json?url';
import entriesUrl from 'emojibase-data/en/compact.json?url';
import { type EmojiArt, type EmojiEntry, emojiStickers } from './emoji';
import type { Sticker } from './sticker';

/** Fetched rather than imported: megabytes of JSON are slow to bundle and to parse as a script. */
async function fetchJson<T>(url: string): Promise<T> {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`The server answered ${response.status}.`);
  return (await response.json()) as T;
}

export async function loadEmoji(): Promise<Sticker[]> {
  const [entries, art, iconNames] = await Promise.all([
    fetchJson<EmojiEntry[]>(entriesUrl),
    fetchJson<EmojiArt>(artUrl),
    fetchJson<Record<string, string>>(namesUrl),
  ]);
  return emojiStickers(entries, art, iconNames);
}
