import { WARPBOARD } from './products.js';
import { holds60Fps } from './statistics.js';
import { WINDOW } from './views.js';

const HOLDS_MARK = '✓';

export const formatNumber = (value) =>
  value.toLocaleString('en', { maximumFractionDigits: value < 10 ? 1 : 0 });
export const formatRows = (header, rows) =>
  [header, header.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n');

export function formatHeading({ machine, floor }, options) {
  return [
    `Chromium ${floor.browserVersion} without a GPU, ${WINDOW.width}x${WINDOW.height}, ` +
      `${machine.cores} cores (${machine.processor}). Seed ${options.seed}.`,
    `Gestures are in ms per repaint: median / p95 / mean. An empty page takes ${formatFrames(floor)}. ` +
      `${HOLDS_MARK} holds 60 fps: the median is within 10% of the empty page's, and p95 within two frames. ` +
      "The ratio is the best peer's figure over Warpboard's, by median unless the case says p95.",
    ...(options.shots ? ['Screenshots were taken during the gestures, which disturbs these timings.'] : []),
  ].join('\n\n');
}

/** One table for each board and size. */
export function formatBoards(results, floor, options) {
  const sections = options.boards.flatMap(({ board, sizes }) =>
    sizes.flatMap((size) => [
      `### ${formatNumber(size)} ${board === 'mixed' ? 'elements' : board}`,
      formatTable(
        results.filter((result) => result.board === board && result.size === size),
        floor,
        options,
      ),
    ]),
  );
  return sections.join('\n\n');
}

export function formatResult(result, floor) {
  if (result.status !== 'ok') return `${result.status} (${result.reason.replaceAll('|', '\\|')})`;
  const note = result.note ? ` (${result.note})` : '';
  if ('megabytes' in result) return `${formatNumber(result.megabytes)} MB${note}`;
  if ('milliseconds' in result) return `${formatNumber(result.milliseconds)} ms${note}`;
  return formatFrames(result) + (holds60Fps(result, floor) ? ` ${HOLDS_MARK}` : '') + note;
}

export function formatFrames({ median, p95, mean }) {
  return [median, p95, mean].map(formatNumber).join(' / ');
}

function formatTable(results, floor, { products, cases }) {
  const hasWarpboard = products.includes(WARPBOARD);
  const header = ['Case', ...products.map(({ title }) => title)];
  if (hasWarpboard) header.push('Ratio', 'Warpboard sharp after');

  const rows = cases
    .filter(({ name }) => results.some((result) => result.case === name))
    .map(({ name, title, compareBy }) => {
      const ofCase = results.filter((result) => result.case === name);
      const cells = products.map((product) => {
        const result = ofCase.find((candidate) => candidate.product === product.name);
        return result ? formatResult(result, floor) : 'n/a';
      });
      if (hasWarpboard) cells.push(...formatComparison(ofCase, compareBy));
      return [compareBy === 'p95' ? `${title} (p95)` : title, ...cells];
    });
  return formatRows(header, rows);
}

function formatComparison(results, compareBy) {
  const finished = results.filter(({ status }) => status === 'ok');
  const ours = finished.find(({ product }) => product === WARPBOARD.name);
  if (!ours) return ['', ''];
  const peerFigures = finished.filter((result) => result !== ours).map((result) => result[compareBy]);
  return [
    peerFigures.length > 0 ? `${(Math.min(...peerFigures) / ours[compareBy]).toFixed(2)}x` : '',
    ours.untilSharp === undefined ? '' : `${formatNumber(ours.untilSharp)} ms`,
  ];
}
