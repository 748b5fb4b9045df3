import { formatCommands, measureCommands } from './commands/index.js';
import { formatFiles, measureFiles } from './files/index.js';
import { formatLive, measureLive } from './live/index.js';
import { formatPhotos, measurePhotos } from './photos/index.js';
import { WARPBOARD } from './products.js';
import { runProduct } from './suite.js';
import { formatBoards, formatResult } from './table.js';
import { formatWide, measureWide } from './wide/index.js';

async function measureBoards(options, floor) {
  const results = [];
  for (const board of options.boards) {
    for (const product of options.products) {
      for await (const result of runProduct(product, { ...options, ...board })) {
        console.error(
          `${product.name} ${result.board} ${result.size} ${result.case}: ${formatResult(result, floor)}`,
        );
        results.push(result);
      }
    }
  }
  // A peer that is too slow is a finding. Anything else that did not finish needs fixing.
  const isFinding = ({ product, status }) => status === 'too slow' && product !== WARPBOARD.name;
  if (!results.every((result) => result.status === 'ok' || isFinding(result))) process.exitCode = 1;
  return results;
}

/** `measure` gets the options and an empty page's frame times; `format` gets its figures, those times and the options. */
export const SUITES = [
  { name: 'boards', measure: measureBoards, format: formatBoards },
  { name: 'wide', measure: measureWide, format: formatWide },
  { name: 'commands', measure: measureCommands, format: formatCommands },
  { name: 'photos', measure: measurePhotos, format: formatPhotos },
  { name: 'files', measure: measureFiles, format: formatFiles },
  { name: 'live', measure: measureLive, format: formatLive },
];
