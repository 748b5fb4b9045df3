import art from '@iconify-json/fluent-emoji-flat/icons.json?raw';
import iconNames from '@iconify-json/fluent-emoji-flat/chars.json?raw';
import entries from 'emojibase-data/en/compact.json?raw';
import { expect, test } from 'vitest';
import { emojiStickers } from './emoji';

const stickers = emojiStickers(JSON.parse(entries), JSON.parse(art), JSON.parse(iconNames));
const names = stickers.map(({ name }) => name);

test('emoji come once each, in Unicode order and without skin tones', () => {
  expect(stickers[0]).toMatchObject({ id: 'emoji-1f600', name: 'Grinning face', group: 'Smileys & emotion' });
  expect(stickers.length).toBeGreaterThan(1500);
  expect(new Set(stickers.map(({ id }) => id)).size).toBe(stickers.length);
  expect(names.filter((name) => name.includes('skin tone'))).toEqual([]);
});

test.each(['Red heart', 'Keycap: #', 'Rainbow flag', 'Backhand index pointing right'])(
  '%s has art',
  (name) => {
    expect(names).toContain(name);
  },
);

test('the URL gives a standalone SVG', async () => {
  const svg = await (await fetch(stickers[0]!.url)).text();
  expect(svg).toMatch(/^<svg xmlns=.* viewBox="0 0 32 32">.+<\/svg>$/);
});
