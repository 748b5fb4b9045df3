import { Server } from '../../live/servers.js';
import { WARPBOARD } from '../products.js';
import { formatNumber, formatResult, formatRows } from '../table.js';
import { CROWD, measureCrowd } from './crowd.js';
import { measureLargeBoard, SIZE } from './large-board.js';

/** Live boards on one `warpboard serve` with SQLite, over loopback. */
export async function measureLive({ seed }) {
  // That builds the app.
  await (await WARPBOARD.serve()).close();
  const server = await new Server().start();
  try {
    console.error(`${CROWD.clients} clients on one board`);
    const crowd = await measureCrowd(server);
    console.error(`A shared board of ${formatNumber(SIZE)} elements`);
    return { crowd, ...(await measureLargeBoard(`http://127.0.0.1:${server.port}`, seed)) };
  } finally {
    await server.remove();
  }
}

export function formatLive({ crowd, opening, sharing, joining, local, shared }, floor) {
  const time = (milliseconds) => `${formatNumber(milliseconds)} ms`;
  const frames = (figures) => formatResult({ status: 'ok', ...figures }, floor);
  const opened = (title, key) => [
    title,
    time(opening[key]),
    `${time(joining[key])} (${(joining[key] / opening[key]).toFixed(1)}x)`,
  ];
  return [
    `### ${CROWD.clients} clients, ${CROWD.editors} of them editing ${CROWD.editsPerSecond} times a second`,
    formatRows(
      ['Edits', 'Deliveries', 'Median', 'p95', 'Lost after kill -9'],
      [
        [
          formatNumber(crowd.edits),
          formatNumber(crowd.deliveries),
          time(crowd.median),
          time(crowd.p95),
          crowd.lost,
        ],
      ],
    ),
    `### Sharing ${formatNumber(SIZE)} elements`,
    formatRows(
      ['Case', 'Local', 'Shared'],
      [
        ['Share, until saved on the server', '', time(sharing)],
        opened('Open or join, until painted', 'painted'),
        opened('The same, until sharp and stored', 'idle'),
        ...Object.keys(local).map((title) => [title, frames(local[title]), frames(shared[title])]),
      ],
    ),
  ].join('\n\n');
}
