import { mkdirSync, writeFileSync } from 'node:fs';
import { availableParallelism, cpus } from 'node:os';
import { dirname } from 'node:path';
import { findChromium } from '../../scripts/chromium.js';
import { USAGE, parseOptions } from './options.js';
import { measureFloor } from './suite.js';
import { formatHeading } from './table.js';

/** Progress goes to stderr, so that stdout is the report alone. */
async function runBenchmark(options) {
  if (options.shots) mkdirSync(options.shots, { recursive: true });
  if (options.json) mkdirSync(dirname(options.json), { recursive: true });

  const floor = await measureFloor();
  const machine = { cores: availableParallelism(), processor: cpus()[0]?.model.trim() };
  const report = { machine, seed: options.seed, floor };
  console.log(formatHeading(report, options));
  for (const { name, measure, format } of options.suites) {
    report[name] = await measure(options, floor);
    console.log(`\n${format(report[name], floor, options)}`);
    if (options.json) writeFileSync(options.json, `${JSON.stringify(report, undefined, 2)}\n`);
  }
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
