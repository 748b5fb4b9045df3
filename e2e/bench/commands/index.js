import { loadBoard } from '../cases/loading.js';
import { check } from '../measure.js';
import { WARPBOARD } from '../products.js';
import { Tab } from '../tab.js';
import { formatNumber, formatRows } from '../table.js';

const SIZES = [1000, 100_000];
const LISTED = 12;

/** Every command of the palette and every method of the editor, on a small board and a large one. */
export async function measureCommands({ seed }) {
  const server = await WARPBOARD.serve();
  const bySize = [];
  for (const size of SIZES) {
    const tab = await Tab.launch(WARPBOARD);
    await tab.open(server.origin);
    await loadBoard(tab, { kind: 'mixed', size, seed });
    bySize.push(
      await tab.page.evaluate(async (path) => (await import(path)).timeEverything(), '/bench/commands.js'),
    );
    const problem = tab.takeProblem();
    await tab.close();
    check(!problem, problem);
  }
  await server.close();
  const rows = Object.keys(bySize[1]).map((name) => ({ name, times: bySize.map((times) => times[name]) }));
  return rows.sort((a, b) => b.times[1] - a.times[1]);
}

export function formatCommands(rows) {
  const cells = ({ name, times }) => [name, ...times.map((time) => `${formatNumber(time)} ms`)];
  const quick = rows.filter(({ times }) => times[1] < 100).length;
  return [
    '### Commands and methods, on everything',
    `Of ${rows.length}, ${quick} take under 100 ms at ${formatNumber(SIZES[1])} elements. These are the slowest.`,
    formatRows(['Until the next frame', ...SIZES.map(formatNumber)], rows.slice(0, LISTED).map(cells)),
  ].join('\n\n');
}
