import { mkdirSync, writeFileSync } from 'node:fs';
import { availableParallelism, cpus } from 'node:os';
import { dirname } from 'node:path';
import { findChromium } from '../../scripts/chromium.js';
import { formatFiles, measureFiles } from './files/index.js';
import { USAGE, parseOptions } from './options.js';
import { formatPhotos, measurePhotos } from './photos/index.js';
import { WARPBOARD } from './products.js';
import { measureFloor, runProduct } from './suite.js';
import { formatReport, formatResult } from './table.js';

/** Progress goes to stderr, so that stdout is the report alone. */
async function runBenchmark(options) {
  if (options.shots) mkdirSync(options.shots, { recursive: true });
  if (options.json) mkdirSync(dirname(options.json), { recursive: true });

  const floor = await measureFloor();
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

  const photos = options.suites.includes('photos') ? await measurePhotos() : undefined;

  const files = options.suites.includes('files') ? await measureFiles(options) : undefined;
  const machine = { cores: availableParallelism(), processor: cpus()[0]?.model.trim() };
  const report = { machine, seed: options.seed, floor, results, photos, files };
  console.log(formatReport(report, options));
  if (photos) console.log(`\n${formatPhotos(photos, floor)}`);
  if (files) console.log(`\n${formatFiles(files)}`);
  if (options.json) writeFileSync(options.json, `${JSON.stringify(report, undefined, 2)}\n`);

  // A peer that is too slow is a finding. Anything else that did not finish needs fixing.
  const isFinding = ({ product, status }) => status === 'too slow' && product !== WARPBOARD.name;
  if (!results.every((result) => result.status === 'ok' || isFinding(result))) process.exitCode = 1;
}

function exitWith(message) {
  console.error(message);
  process.exit(2);
}

function readOptions() {
  try {
    return parseOptions(process.argv.slice(2));
  } catch (error) {
    return exitWith(`${error.message}\n\n${USAGE}`);
  }
}

const options = readOptions();
if (options.help) console.log(USAGE);
else if (findChromium()) await runBenchmark(options);
else exitWith('No Chromium found. Run "node scripts/chromium.js" or set CHROMIUM_PATH.');
