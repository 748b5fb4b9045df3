import { expect, test } from 'vitest';
import { searchStickers } from './search';

const stickers = Object.entries({
  'Chat bubble': [],
  'Hatching chick': ['bird'],
  Crown: ['hat', 'King'],
  'Top hat': ['formal'],
  Hat: [],
  Piñata: ['party'],
}).map(([name, keywords]) => ({ id: name, name, keywords, group: '', url: '' }));

const find = (query: string): string[] => searchStickers(stickers, query).map(({ name }) => name);

test('the exact name comes first, then whole words, keywords, beginnings and parts', () => {
  expect(find('hat')).toEqual(['Hat', 'Top hat', 'Crown', 'Hatching chick', 'Chat bubble']);
});

test('case and accents do not matter', () => {
  expect(find(' PINATA ')).toEqual(['Piñata']);
  expect(find('king')).toEqual(['Crown']);
});

test('every word must match, in any order', () => {
  expect(find('form hat')).toEqual(['Top hat']);
  expect(find('hat zebra')).toEqual([]);
});

test('a blank query keeps the whole catalogue in order', () => {
  expect(searchStickers(stickers, ' ')).toEqual(stickers);
});

test('a face prop that matches by whole words comes before any emoji', () => {
  const prop = { name: 'Party hat', keywords: [], fit: {} };
  expect(searchStickers([...stickers, prop], 'hat')[0]).toBe(prop);
});
