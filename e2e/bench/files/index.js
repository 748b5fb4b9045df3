import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { check } from '../measure.js';
import { WARPBOARD } from '../products.js';
import { Tab } from '../tab.js';
import { formatNumber, formatRows } from '../table.js';

const COMMAND = fileURLToPath(new URL('../../../apps/cli/from-source.js', import.meta.url));
const PEERS = ['excalidraw', 'tldraw'];
const MAX_PEER_SIZE = 10_000;
/** Every product's PNG is about this wide, which each of them can do. */
const PNG_WIDTH = 4000;
const EXPORTS = { png: 'Export PNG', svg: 'Export SVG', pdf: 'Export PDF', excalidraw: 'Export .excalidraw' };
const STEPS = {
  warpboard: 'Save .warpboard',
  open: 'Open .warpboard',
  import: 'Import .excalidraw',
  ...EXPORTS,
};
/** The first run also fetches code and fonts, so the faster of two counts. A long one is not repeated. */
const REPEAT_BELOW_MS = 2500;

async function fastest(run) {
  const first = await run();
  return first < REPEAT_BELOW_MS ? Math.min(first, await run()) : first;
}

/** Until the file's bytes are all there. The page keeps it, as `files[format]`. */
const timeExport = ({ page }, format, scale) =>
  fastest(async () => {
    const { time, size, width } = await page.evaluate(
      async ([format, scale]) => {
        const start = performance.now();
        const file = await window.adapter.exportAs(format, scale);
        const time = performance.now() - start;
        window.files = { ...window.files, [format]: file };
        return {
          time,
          size: file.size,
          width: new DataView(await file.slice(0, 20).arrayBuffer()).getUint32(16),
        };
      },
      [format, format === 'png' ? scale : 1],
    );
    check(size > 10_000, `the ${format} file has only ${size} bytes`);
    check(format !== 'png' || Math.abs(width / PNG_WIDTH - 1) < 0.05, `the PNG is ${width} pixels wide`);
    return time;
  });

/** Until the file is checked records, ready to go on a board. */
const timeReading = ({ page }, format, size) =>
  fastest(async () => {
    const { time, count } = await page.evaluate(async (format) => {
      const start = performance.now();
      const { records } = await window.editor.readBoard(new File([window.files[format]], `board.${format}`));
      return { time: performance.now() - start, count: records.length };
    }, format);
    check(count === size, `${count} of ${size} elements were read`);
    return time;
  });

async function saveFile({ page }, format, folder) {
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.evaluate((format) => {
      const href = URL.createObjectURL(window.files[format]);
      Object.assign(document.createElement('a'), { href, download: 'board' }).click();
    }, format),
  ]);
  await download.saveAs(join(folder, `board.${format}`));
}

/** Each time is of a whole process: starting, reading, converting and writing. */
function measureCommand(folder, scale) {
  const time = (...args) => {
    const start = performance.now();
    execFileSync(process.execPath, [COMMAND, 'convert', ...args], { cwd: folder });
    return performance.now() - start;
  };
  time('--help');
  const times = { import: time('board.excalidraw', 'imported.warpboard') };
  for (const format of ['warpboard', ...Object.keys(EXPORTS)])
    times[format] = time('board.warpboard', `out.${format}`, `--scale=${format === 'png' ? scale : 1}`);
  return times;
}

async function withBoard(product, origin, size, seed, measure) {
  const tab = await Tab.launch(product);
  try {
    await tab.open(origin);
    const { width } = await tab.harness('prepareBoard', 'mixed', size, seed);
    await tab.harness('loadBoard');
    await tab.harness('settle');
    const figures = await measure(tab, PNG_WIDTH / width);
    const problem = tab.takeProblem();
    check(!problem, problem);
    return figures;
  } finally {
    await tab.close();
  }
}

async function measureWarpboard(origin, size, seed) {
  const folder = mkdtempSync(join(tmpdir(), 'warpboard-bench-'));
  try {
    const { app, scale } = await withBoard(WARPBOARD, origin, size, seed, async (tab, scale) => {
      const app = {};
      for (const format of ['warpboard', ...Object.keys(EXPORTS)])
        app[format] = await timeExport(tab, format, scale);
      app.open = await timeReading(tab, 'warpboard', size);
      app.import = await timeReading(tab, 'excalidraw', size);
      for (const format of ['warpboard', 'excalidraw']) await saveFile(tab, format, folder);
      return { app, scale };
    });
    return { app, command: measureCommand(folder, scale) };
  } finally {
    rmSync(folder, { recursive: true });
  }
}

const measurePeer = (product, origin, size, seed) =>
  withBoard(product, origin, size, seed, async (tab, scale) => ({
    title: product.title,
    png: await timeExport(tab, 'png', scale),
    svg: await timeExport(tab, 'svg', scale),
  }));

/** Saving, opening, importing and exporting the mixed board. */
export async function measureFiles({ fileSizes, products, seed }) {
  const results = fileSizes.map((size) => ({ size, peers: [] }));
  for (const product of [WARPBOARD, ...products.filter(({ name }) => PEERS.includes(name))]) {
    const { origin, close } = await product.serve();
    try {
      for (const result of results) {
        const { size } = result;
        if (product !== WARPBOARD && size > MAX_PEER_SIZE) continue;
        console.error(`Files: ${product.name} ${size}`);
        if (product === WARPBOARD) Object.assign(result, await measureWarpboard(origin, size, seed));
        else result.peers.push(await measurePeer(product, origin, size, seed));
      }
    } finally {
      await close();
    }
  }
  return results;
}

export function formatFiles(results) {
  const time = (milliseconds) => `${formatNumber(milliseconds)} ms`;
  const tableOf = (place) =>
    formatRows(
      ['Elements', ...results.map(({ size }) => formatNumber(size))],
      Object.entries(STEPS)
        .filter(([step]) => step in results[0][place])
        .map(([step, title]) => [title, ...results.map((result) => time(result[place][step]))]),
    );
  const compared = results.filter(({ peers }) => peers.length > 0);
  const comparisons = compared.flatMap(({ size, app, peers }) =>
    ['png', 'svg'].map((format) => [
      `${EXPORTS[format]}, ${formatNumber(size)}`,
      ...[app, ...peers].map((figures) => time(figures[format])),
      `${formatNumber(Math.min(...peers.map((peer) => peer[format])) / app[format])}x`,
    ]),
  );
  return [
    `### Files in the app (PNG ${formatNumber(PNG_WIDTH)} pixels wide)`,
    tableOf('app'),
    '### Files on the command line, with starting and reading',
    tableOf('command'),
    ...(compared.length > 0
      ? [
          '### Exports beside the peers',
          formatRows(
            ['Case', 'Warpboard', ...compared[0].peers.map(({ title }) => title), 'Ratio'],
            comparisons,
          ),
        ]
      : []),
  ].join('\n\n');
}
