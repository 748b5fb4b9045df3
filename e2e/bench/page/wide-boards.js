import { BOARDS, createRandom } from './boards.js';
import { makePhoto } from './photos.js';

const { editor, adapter } = window;
const ENGLISH =
  'the quick plan for next quarter needs review before launch and every owner has a draft'.split(' ');
const PHOTO_COUNT = 12;

const isShape = ({ type }) => type === 'rectangle' || type === 'ellipse';
const withProps = (element, props) => ({ ...element, props: { ...element.props, ...props } });
const centreOf = ({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2 });

/** The ids by square of the board, without the probe's. */
function byCell({ elements, probeIndex }, size) {
  const cellOf = (index) =>
    Object.values(centreOf(elements[index]))
      .map((value) => Math.floor(value / size))
      .join();
  return Map.groupBy(
    [...elements.keys()].filter((index) => index !== probeIndex),
    cellOf,
  );
}

/**
 * Variations on the standard board, in Warpboard's own terms. `each` changes every element but the probe,
 * `spread` scales the board about them, and `finish` works on the loaded board.
 */
const VARIATIONS = {
  standard: {},
  'hand-drawn': {
    each: (element) =>
      isShape(element) ? withProps(element, { handDrawn: true, fillStyle: 'hatch' }) : element,
  },
  overlap: { spread: 0.2 },
  text: {
    each: (element, random) =>
      element.type === 'pen'
        ? element
        : withProps(element, {
            fontSize: 11,
            text: Array.from({ length: 12 }, () => random.pick(ENGLISH)).join(' '),
          }),
  },
  chinese: {
    each(element, random) {
      const text = String.fromCharCode(
        ...Array.from({ length: 12 }, () => 0x4e00 + 7 * Math.floor(random.between(0, 400))),
      );
      return element.type === 'pen' ? element : withProps(element, { fontSize: 14, text });
    },
  },
  'long-strokes': {
    each(element, random) {
      if (element.type !== 'pen') return element;
      const [width, loops] = [random.between(600, 1500), random.between(8, 30)];
      const points = Array.from({ length: 500 }, (_, i) => [
        20 + (width * i) / 500 + 20 * Math.sin((loops * i) / 80),
        40 + 40 * Math.cos((loops * i) / 80),
      ]);
      return withProps({ ...element, width: width + 40, height: 80 }, { points: points.flat() });
    },
  },
  arrows: {
    share: 0.8,
    finish(board, random) {
      const pairs = [...byCell(board, 500).values()].flatMap((cell) =>
        cell
          .slice(1)
          .map((index, i) => [cell[i], index])
          .filter((_, i) => i % 3 === 0),
      );
      const ends = (pair) => ({
        start: { target: adapter.idOf(pair[0]) },
        end: { target: adapter.idOf(pair[1]) },
      });
      const routes = ['straight', 'curved', 'elbow'];
      editor.createElements(
        pairs
          .slice(0, board.elements.length / 4)
          .map((pair) => ({ type: 'arrow', props: { ...ends(pair), route: random.pick(routes) } })),
      );
    },
  },
  'deep-groups': {
    finish(board) {
      const put = [];
      for (const cell of byCell(board, 3000).values()) {
        let parent;
        cell.forEach((index, i) => {
          const record = editor.store.get(adapter.idOf(index));
          if (i % 20 === 0) {
            put.push({
              id: editor.createId(),
              type: 'group',
              ...(parent && { parent }),
              order: record.order,
              localTransform: [1, 0, 0, 1, 0, 0],
              width: 0,
              height: 0,
              props: {},
            });
            parent = put.at(-1).id;
          }
          put.push({ ...record, parent });
        });
      }
      editor.commit({ put });
    },
  },
  frames: {
    finish(board) {
      const cells = [...byCell(board, 1000).keys()].map((cell) => cell.split(',').map(Number));
      editor.createElements(
        cells.map(([x, y], i) => ({
          type: 'frame',
          x: 1000 * x + 20,
          y: 1000 * y + 20,
          width: 960,
          height: 960,
          props: { text: `Frame ${i}` },
        })),
      );
    },
  },
  photos: {
    async prepare() {
      const pictures = [];
      for (let i = 0; i < PHOTO_COUNT; i++) pictures.push(await editor.readPicture(await makePhoto(i)));
      return pictures;
    },
    each({ x, y, rotation, ...element }, random, pictures) {
      const { asset, pixels } = random.pick(pictures);
      return random.between(0, 1) < 0.02
        ? { type: 'image', x, y, rotation, width: 400, height: 300, props: { asset, pixels } }
        : { x, y, rotation, ...element };
    },
  },
  'pixel-ratio-2': {},
};

function describe({ width, height, probeIndex }, loadTime) {
  return { width, height, probeIndex, loadTime, count: editor.store.size };
}

/** Keeps the probe on top, where it can be grabbed whatever the variation has put over it. */
function raiseProbe(probeIndex) {
  editor.select([adapter.idOf(probeIndex)]);
  editor.actions.run('bring-to-front');
  editor.clearSelection();
}

export async function loadVariation(name, count, seed, show) {
  const { each = (element) => element, spread = 1, share = 1, prepare, finish } = VARIATIONS[name];
  const standard = BOARDS.mixed(count * share, seed);
  const random = createRandom(seed + 1);
  const prepared = await prepare?.();
  const elements = adapter.convert(standard.elements).map((element, index) => {
    const { x, y } = centreOf(element);
    const placed = { ...element, x: element.x + (spread - 1) * x, y: element.y + (spread - 1) * y };
    return index === standard.probeIndex ? placed : each(placed, random, prepared);
  });
  const board = { ...standard, elements, width: standard.width * spread, height: standard.height * spread };
  show(board);
  const start = performance.now();
  adapter.load(elements);
  finish?.(board, random);
  await editor.whenSharp();
  const loadTime = performance.now() - start;
  raiseProbe(board.probeIndex);
  return describe(board, loadTime);
}

/** Boards from files, repeated in a grid until there are enough elements. */
export async function loadTiled(files, count, show) {
  const clips = [];
  for (const { name, bytes } of files) {
    await editor.insertFiles([new File([Uint8Array.fromBase64(bytes)], name)]);
    editor.actions.run('select-all');
    const { width, height } = editor.selection.frame.box;
    clips.push({ text: editor.copySelection(), width, height, size: editor.store.size });
    editor.actions.run('delete');
  }
  const tiles = [];
  for (let total = 1; total < count; total += tiles.at(-1).size)
    tiles.push(clips[tiles.length % clips.length]);
  const width = Math.sqrt(
    1.4 * tiles.reduce((area, tile) => area + (tile.width + 200) * (tile.height + 200), 0),
  );
  let [x, y, bottom] = [0, 0, 0];
  const places = tiles
    .toSorted((a, b) => b.height - a.height)
    .map((tile) => {
      if (x > 0 && x + tile.width > width) [x, y] = [0, bottom + 200];
      bottom = Math.max(bottom, y + tile.height);
      x += tile.width + 200;
      return { text: tile.text, at: { x: x - 200 - tile.width / 2, y: y + tile.height / 2 } };
    });
  const board = { width, height: bottom, probeIndex: 0 };
  show(board);
  const start = performance.now();
  for (const { text, at } of places) editor.pasteText(text, { at });
  editor.clearSelection();
  adapter.load([
    {
      type: 'rectangle',
      x: width / 2 - 60,
      y: bottom / 2 - 45,
      width: 120,
      height: 90,
      props: { fill: '#a5d8ff' },
    },
  ]);
  await editor.whenSharp();
  return describe(board, performance.now() - start);
}
