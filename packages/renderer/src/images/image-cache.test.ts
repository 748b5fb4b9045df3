import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { ImageCache, type ImageCacheOptions } from './image-cache';
import { thumbnailOf, tilesOf } from './pyramid';

/** Levels 0, 1 and 2 are one tile each. */
const PIXELS = { width: 1000, height: 1000 };
const [FULL, HALF, THUMBNAIL] = [4e6, 1e6, 25e4];
const WHOLE = { x: 0, y: 0, width: 1, height: 1 };

function fakeBitmap() {
  const bitmap = { width: 1, height: 1, close: () => void (bitmap.width = 0) };
  return bitmap;
}

/** Like a painter, it keeps what it painted, and asks again only for what `loaded` names. */
function setUp(maxBytes = Infinity, options?: ImageCacheOptions) {
  const decoded: string[] = [];
  const load = { now: 0, most: 0 };
  const cache = new ImageCache(
    async (asset, tiles) => {
      decoded.push(`${asset}${tiles.map(({ level }) => level).join('')}`);
      load.most = Math.max(load.most, ++load.now);
      await Promise.resolve();
      load.now--;
      if (asset === 'broken') throw new Error('Damaged');
      return tiles.map(fakeBitmap);
    },
    maxBytes,
    options,
  );
  let view: Record<string, number> = {};
  const shown: Record<string, number | undefined> = {};
  const damaged = new Set<string>();
  cache.loaded.listen((asset) => damaged.add(asset));
  const paint = (asset: string): void => {
    if (asset in view) shown[asset] = cache.tilesFor(asset, PIXELS, view[asset]!, WHOLE).tiles?.[0]?.level;
  };
  const look = (next: Record<string, number>): void => {
    const before = view;
    view = next;
    cache.releaseAll();
    for (const asset in view) if (view[asset] !== before[asset]) paint(asset);
  };
  const settle = async (): Promise<void> => {
    for (let frame = 0; cache.isBusy || damaged.size > 0; frame++) {
      expect(frame).toBeLessThan(100);
      await new Promise(setImmediate);
      const due = [...damaged];
      damaged.clear();
      due.forEach(paint);
    }
  };
  const show = (next: Record<string, number>): Promise<void> => {
    look(next);
    return settle();
  };
  return { cache, decoded, load, shown, look, settle, show };
}

test('one decoding gives the level wished for and the thumbnail, which stands in for other levels', async () => {
  const { cache, decoded, shown, show, look } = setUp();
  await show({ a: 1 });
  expect([decoded, shown, cache.bytes]).toEqual([['a12'], { a: 1 }, HALF + THUMBNAIL]);
  look({ a: 0 });
  expect(shown).toEqual({ a: 1 });
});

test('levels and pictures that the view has left are not decoded', async () => {
  const { decoded, look, show } = setUp();
  look({ a: 1, b: 1 });
  await show({ a: 0 });
  expect(decoded).toEqual(['a02']);
});

test('a wish from an earlier view is granted if the picture is still in view', async () => {
  const { shown, look, show } = setUp();
  look({ a: 0 });
  await show({ a: 0 });
  expect(shown).toEqual({ a: 0 });
});

test('detail goes before thumbnails, each in the order painted, a few at a time', async () => {
  const { decoded, load, show } = setUp(Infinity, { concurrency: 2 });
  await show({ a: 2, b: 1, c: 2, d: 0 });
  expect([decoded, load.most]).toEqual([['b12', 'd02', 'a2', 'c2'], 2]);
});

test('the least recently used detail is dropped and closed first, and thumbnails last', async () => {
  const { cache, decoded, show } = setUp(2 * FULL + 3 * THUMBNAIL);
  const evicted: ImageBitmap[] = [];
  cache.evicted.listen((bitmap) => evicted.push(bitmap));
  for (const view of [{ a: 0 }, { b: 0 }, { a: 0 }, { c: 0 }, { a: 0, b: 2 }]) await show(view);
  expect(decoded).toEqual(['a02', 'b02', 'c02']);
  expect(evicted.map(({ width }) => width)).toEqual([0]);
});

test('a crowded view settles at the finest levels that fit, and sharpens once there is room', async () => {
  const { decoded, shown, show } = setUp(FULL + HALF + 3 * THUMBNAIL, { concurrency: 2 });
  await show({ a: 0, b: 0, c: 0 });
  expect([decoded, shown]).toEqual([['a02', 'b12', 'c2'], { a: 0, b: 1, c: 2 }]);
  await show({ c: 0 });
  expect(shown.c).toBe(0);
});

test('whatever the views, it comes to rest within budget, and is sharp when there is room', async () => {
  const views = fc.dictionary(fc.constantFrom('a', 'b', 'c', 'd'), fc.nat(2));
  await fc.assert(
    fc.asyncProperty(fc.array(fc.tuple(views, fc.boolean())), async (steps) => {
      const { cache, shown, look, show } = setUp(2 * FULL, { concurrency: 2 });
      for (const [view, waits] of steps) {
        if (waits) await show(view);
        else look(view);
        expect(cache.bytes).toBeLessThanOrEqual(2 * FULL + 4 * THUMBNAIL);
      }
      await show({ a: 0 });
      expect(shown.a).toBe(0);
    }),
  );
});

test('recalled thumbnails and offered tiles are not decoded, and a failed recall is harmless', async () => {
  const recallThumbnail = (asset: string) =>
    asset === 'a' ? Promise.resolve(fakeBitmap()) : Promise.reject(new Error('Blocked'));
  const { cache, decoded, shown, show } = setUp(Infinity, { recallThumbnail });
  cache.offer(
    'c',
    [...tilesOf(PIXELS, 1), thumbnailOf(PIXELS)].map((tile) => ({ ...tile, bitmap: fakeBitmap() })),
  );
  await show({ a: 2, b: 2, c: 1 });
  expect([decoded, shown]).toEqual([['b2'], { a: 2, b: 2, c: 1 }]);
});

test('a broken picture is tried once, until it is retried', async () => {
  const warn = vi.spyOn(console, 'warn').mockReturnValue();
  const { cache, decoded, show, settle } = setUp();
  await show({ broken: 0 });
  await show({ broken: 1 });
  expect(decoded).toHaveLength(1);
  cache.retry('broken');
  await settle();
  expect(decoded).toHaveLength(2);
  warn.mockRestore();
});

test('what arrives after it is destroyed is not kept', async () => {
  const { cache, look, settle } = setUp();
  look({ a: 0 });
  await Promise.resolve();
  cache.destroy();
  await settle();
  expect(cache.bytes).toBe(0);
});
