import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { panAll, panClose, zoom } from '../cases/camera.js';
import { dragOne, marqueeOverHalf, measureMove, selectAll, startFrom } from '../cases/editing.js';
import { check } from '../measure.js';
import { WARPBOARD } from '../products.js';
import { Tab } from '../tab.js';
import { formatNumber, formatResult, formatRows } from '../table.js';
import { measurePeer, PEER } from './peer.js';
import { STAGE, STAGE_CENTER, fitZoom } from '../views.js';

const SIZE = 100_000;

export const WIDE_BOARDS = {
  standard: 'The standard board',
  samples: 'Sample boards, tiled',
  'hand-drawn': 'Hand-drawn and hatched',
  overlap: 'Dense overlap (25x)',
  text: '12 words in each shape',
  chinese: 'Chinese in each shape',
  arrows: '20,000 bound arrows',
  'deep-groups': 'Groups 20 deep',
  frames: '2,300 frames',
  'long-strokes': '10,000 strokes of 500 points',
  photos: '2,000 photos among shapes',
  'pixel-ratio-2': 'Pixel ratio 2',
};

const marquee = {
  title: 'Marquee over half',
  async run(trial) {
    const figures = await marqueeOverHalf(trial);
    check((await trial.tab.adapter('countSelected')) > 20, 'little was selected');
    return figures;
  },
};

const dragAll = {
  title: 'Drag everything',
  async run(trial) {
    await startFrom(trial, fitZoom(trial.board));
    await selectAll(trial.tab);
    return measureMove(trial, [trial.board.probeIndex]);
  },
};

const CASES = [panAll, panClose, zoom, dragOne, marquee, dragAll];

function sampleFiles() {
  const folder = process.env.WARPBOARD_SAMPLES;
  const names = readdirSync(folder, { recursive: true }).filter((name) =>
    /\.(excalidraw|tldr|canvas)$/.test(name),
  );
  return names.map((name) => ({ name, bytes: readFileSync(join(folder, name), 'base64') }));
}

async function load(tab, name, seed) {
  const board = await tab.page.evaluate(
    async ({ path, name, size, seed, files, centre, room }) => {
      const { loadTiled, loadVariation } = await import(path);
      const show = ({ width, height }) => {
        const zoom = Math.min(room.width / width, room.height / height);
        window.adapter.setCamera({
          x: centre.x - (width / 2) * zoom,
          y: centre.y - (height / 2) * zoom,
          zoom,
        });
      };
      return files ? loadTiled(files, size, show) : loadVariation(name, size, seed, show);
    },
    {
      path: '/bench/wide-boards.js',
      name,
      size: SIZE,
      seed,
      files: name === 'samples' && sampleFiles(),
      centre: STAGE_CENTER,
      room: STAGE,
    },
  );
  await tab.harness('settle');
  return board;
}

async function measureWarpboard(origin, pageOptions, name, seed, isDescribed) {
  const tab = await Tab.launch(WARPBOARD, pageOptions);
  await tab.open(origin);
  const board = await load(tab, name, seed);
  const results = [];
  for (const benchCase of CASES) {
    const failed = ({ message }) => ({ status: 'failed', reason: message.split('\n')[0] });
    results.push(
      await benchCase.run({ tab, board }).then((figures) => ({ status: 'ok', ...figures }), failed),
    );
  }
  const drawn =
    isDescribed &&
    (await tab.page.evaluate(
      async ([path, probeIndex]) => {
        // The two drags, so that the peer gets the board as it was.
        window.editor.undo();
        window.editor.undo();
        return (await import(path)).describeDrawn(probeIndex);
      },
      ['/bench/drawn.js', board.probeIndex],
    ));
  const problem = tab.takeProblem();
  await tab.close();
  check(!problem, problem);
  return { board: { ...board, drawn, hasPhotos: name === 'photos' }, results };
}

/** Other kinds of board, at 100,000 elements. The samples need WARPBOARD_SAMPLES. */
export async function measureWide({ seed, wideBoards, products, timeLimit }, floor) {
  const [server, peerServer] = [await WARPBOARD.serve(), products.includes(PEER) && (await PEER.serve())];
  const rows = [];
  const add = (row) => {
    rows.push(row);
    console.error(cellsOf(row, floor).join(' | '));
  };
  for (const name of wideBoards.filter((kind) => kind !== 'samples' || process.env.WARPBOARD_SAMPLES)) {
    const pageOptions = { deviceScaleFactor: name === 'pixel-ratio-2' ? 2 : 1 };
    const { board, results } = await measureWarpboard(server.origin, pageOptions, name, seed, !!peerServer);
    add({ title: WIDE_BOARDS[name], loadTime: board.loadTime, results });
    if (peerServer)
      add({
        title: `↳ ${PEER.title}`,
        ...(await measurePeer(peerServer.origin, pageOptions, board, CASES, timeLimit)),
      });
  }
  await server.close();
  if (peerServer) await peerServer.close();
  return rows;
}

function cellsOf({ title, loadTime, results }, floor) {
  const time = (milliseconds) => (milliseconds ? `${formatNumber(milliseconds)} ms` : '');
  return [
    title,
    time(loadTime) || 'did not load',
    ...results.map((result) => (result.status === 'not run' ? result.status : formatResult(result, floor))),
    time(Math.max(...results.map(({ untilSharp = 0 }) => untilSharp))),
  ];
}

export function formatWide(rows, floor) {
  const header = ['Board', 'Load', ...CASES.map(({ title }) => title), 'Longest until sharp'];
  return `### Other boards of ${formatNumber(SIZE)} elements\n\n${formatRows(
    header,
    rows.map((row) => cellsOf(row, floor)),
  )}`;
}
