import { EXPORT_FORMATS, refusalOfScale, type ExportFormat } from '@warpboard/formats/export-options';
import { statSync } from 'node:fs';
import { basename, extname, join } from 'node:path';
import { parseArgs } from 'node:util';
import { UsageError } from '../terminal';

export const USAGE = `Usage: warpboard convert IN... OUT [options]
       warpboard convert IN... FOLDER --to FORMAT [options]

Reads .warpboard, .excalidraw, .excalidraw.md, .excalidrawlib, .tldr and .canvas files, and PNG and
SVG files that carry a board. OUT's extension gives its format: ${EXPORT_FORMATS.join(', ')}.
Several inputs go side by side into one file, or in a PDF onto pages of their own.

Options:
  -s, --scale N     Pixels for each unit of the board (default 1)
  -f, --frame NAME  Only this frame: its name, its id, or its number in reading order
  -t, --to FORMAT   Write a file for each input into FOLDER
  --transparent     Leave the background out
  --carry-board     Add the editable board to a PNG or SVG, with what was cropped away
  --force           With several inputs, replace an OUT that could itself be a board
  -h, --help        Show this

Exit codes: 0 done, 1 a file could not be converted, 2 wrong arguments.`;

const OPTIONS = {
  scale: { type: 'string', short: 's', default: '1' },
  frame: { type: 'string', short: 'f' },
  to: { type: 'string', short: 't' },
  transparent: { type: 'boolean' },
  'carry-board': { type: 'boolean' },
  force: { type: 'boolean' },
  help: { type: 'boolean', short: 'h' },
} as const;

/** One file to write. */
export interface Conversion {
  readonly inputs: readonly string[];
  readonly output: string;
}

export interface Settings {
  readonly format: ExportFormat;
  readonly scale: number;
  readonly frame: string | undefined;
  readonly transparent: boolean | undefined;
  readonly carryBoard: boolean | undefined;
}

function formatNamed(name: string): ExportFormat {
  const format = EXPORT_FORMATS.find((known) => known === name.toLowerCase().replace(/^\./, ''));
  if (format) return format;
  throw new UsageError(`Unknown output format “${name}”. The formats are ${EXPORT_FORMATS.join(', ')}.`);
}

/** The same for every path to one file. Nothing if there is none. */
function identityOf(path: string): string | undefined {
  try {
    const { dev, ino } = statSync(path, { bigint: true });
    return `${dev} ${ino}`;
  } catch {
    return undefined;
  }
}

const stemOf = (path: string): string => basename(path, extname(path)).replace(/\.excalidraw$/i, '');

function refuseLosses(conversions: readonly Conversion[], format: ExportFormat, force = false): void {
  const sources = new Set(conversions.flatMap(({ inputs }) => inputs.map(identityOf)));
  const written = new Set<string>();
  for (const { inputs, output } of conversions) {
    // Some file systems ignore letter case.
    if (written.size === written.add(output.toLowerCase()).size)
      throw new UsageError(`Two inputs would both be written to “${output}”.`);
    const identity = identityOf(output);
    if (!identity) continue;
    if (sources.has(identity)) throw new UsageError(`“${output}” is an input, and would be overwritten.`);
    // As with "convert *.warpboard", where OUT was forgotten.
    const couldBeInput =
      format === 'warpboard' ||
      format === 'excalidraw' ||
      inputs.some((input) => extname(input) === extname(output));
    if (inputs.length > 1 && couldBeInput && !force)
      throw new UsageError(`“${output}” exists, and could be meant as an input. Add --force to replace it.`);
  }
}

/** Nothing if help is asked for. */
export function readArguments(args: string[]): { conversions: Conversion[]; settings: Settings } | undefined {
  const { values, positionals: inputs } = parseArgs({ args, options: OPTIONS, allowPositionals: true });
  if (values.help) return undefined;
  const output = inputs.pop();
  if (!output || inputs.length === 0) throw new UsageError('Name at least one input, and then the output.');
  const { to, frame, transparent, 'carry-board': carryBoard } = values;
  const scale = Number(values.scale);
  const refusal = refusalOfScale(scale);
  if (refusal) throw new UsageError(refusal);
  if (!to && !extname(output))
    throw new UsageError(`“${output}” has no extension to give its format. For a folder, add --to FORMAT.`);
  const format = formatNamed(to ?? extname(output));
  if (carryBoard && format !== 'png' && format !== 'svg')
    throw new UsageError('Only PNG and SVG can carry the board.');
  const conversions = to
    ? inputs.map((input) => ({ inputs: [input], output: join(output, `${stemOf(input)}.${format}`) }))
    : [{ inputs, output }];
  refuseLosses(conversions, format, values.force);
  return { conversions, settings: { format, scale, frame, transparent, carryBoard } };
}
