import { parseArgs } from 'node:util';
import { CASES } from './cases/index.js';
import { BOARDS } from './page/boards.js';
import { PRODUCTS } from './products.js';
import { SUITES } from './suites.js';
import { WIDE_BOARDS } from './wide/index.js';

const MIN_SIZE = 1000;
const MAX_SIZE = 1_000_000;

const SIZES = { mixed: '1000,10000,100000', other: '10000' };

const namesOf = (items) => items.map(({ name }) => name).join(',');

const FLAGS = {
  suites: { type: 'string', default: namesOf(SUITES) },
  sizes: { type: 'string' },
  products: { type: 'string', default: namesOf(PRODUCTS) },
  cases: { type: 'string', default: namesOf(CASES) },
  boards: { type: 'string', default: Object.keys(BOARDS).join(',') },
  wide: { type: 'string', default: Object.keys(WIDE_BOARDS).join(',') },
  seed: { type: 'string', default: '1' },
  'time-limit': { type: 'string', default: '40' },
  shots: { type: 'string' },
  json: { type: 'string' },
  help: { type: 'boolean' },
};

export const USAGE = `Usage: pnpm bench [options]

  --suites LIST    Any of ${FLAGS.suites.default}
  --sizes LIST     Element counts, from ${MIN_SIZE} to ${MAX_SIZE} (default ${SIZES.mixed}; other boards ${SIZES.other})
  --products LIST  Any of ${FLAGS.products.default}
  --cases LIST     Any of ${FLAGS.cases.default}
  --boards LIST    Any of ${FLAGS.boards.default}
  --wide LIST      Any of ${FLAGS.wide.default}
  --seed N         Seed of the board (default ${FLAGS.seed.default})
  --time-limit S   Seconds allowed for a load or a case (default ${FLAGS['time-limit'].default})
  --shots DIR      Save screenshots during and after each case; this disturbs the timings
  --json FILE      Save every figure`;

/** Throws with a message for the user if an option is wrong. */
export function parseOptions(args) {
  // npm needs a "--" before a script's options, and pnpm passes it on.
  const { values } = parseArgs({ args: args.filter((arg) => arg !== '--'), options: FLAGS });
  const kinds = Object.keys(BOARDS).map((name) => ({ name }));
  const boards = pick('board', kinds, values.boards).map(({ name }) => ({
    board: name,
    sizes: sizesOf(values.sizes ?? SIZES[name] ?? SIZES.other),
  }));
  return {
    ...values,
    suites: pick('suite', SUITES, values.suites),
    boards,
    wideBoards: pick(
      'board',
      Object.keys(WIDE_BOARDS).map((name) => ({ name })),
      values.wide,
    ).map(({ name }) => name),
    fileSizes: sizesOf(values.sizes ?? SIZES.mixed),
    products: pick('product', PRODUCTS, values.products),
    cases: pick('case', CASES, values.cases),
    seed: parseInteger('seed', values.seed, 0, 2 ** 32 - 1),
    timeLimit: parseInteger('time-limit', values['time-limit'], 1, 3600),
  };
}

function sizesOf(list) {
  const sizes = list.split(',').map((size) => parseInteger('sizes', size, MIN_SIZE, MAX_SIZE));
  return [...new Set(sizes)].toSorted((a, b) => a - b);
}

function parseInteger(flag, text, min, max) {
  const value = Number(text);
  if (/^\d+$/.test(text) && value >= min && value <= max) return value;
  throw new Error(`--${flag} takes whole numbers from ${min} to ${max}, not "${text}"`);
}

function pick(noun, items, list) {
  const names = list.split(',');
  const unknown = names.find((name) => !items.some((item) => item.name === name));
  if (unknown !== undefined) throw new Error(`Unknown ${noun} "${unknown}"`);
  return items.filter(({ name }) => names.includes(name));
}
