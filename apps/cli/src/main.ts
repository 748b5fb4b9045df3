#!/usr/bin/env node
/// <reference types="node" />
import { version } from '../../../package.json';
import { ExitCode, UsageError, warn } from './terminal';

interface Command {
  readonly summary: string;
  /** Resolves with the exit code. A command loads only when it is run, so that none slows another. */
  readonly run: (args: string[]) => Promise<number>;
}

const COMMANDS: Record<string, Command> = {
  serve: {
    summary: 'Serve the app and its live boards',
    run: async (args) => (await import('./serve')).serve(args),
  },
  convert: {
    summary: 'Convert boards to PNG, SVG, PDF, .excalidraw or .warpboard',
    run: async (args) => (await import('./convert')).convert(args),
  },
};

const USAGE = `Usage: warpboard COMMAND [options]

Commands:
${Object.entries(COMMANDS)
  .map(([name, { summary }]) => `  ${name.padEnd(15)}${summary}`)
  .join('\n')}

Options:
  -h, --help     Show this, or after a command its own options
  -v, --version  Show the version`;

async function main([name, ...args]: string[]): Promise<number> {
  if (name === undefined) {
    console.error(USAGE);
    return ExitCode.usage;
  }
  if (name === 'help' && args[0]) return main([args[0], '--help']);
  const answer = ['-h', '--help', 'help'].includes(name)
    ? USAGE
    : ['-v', '--version'].includes(name) && version;
  if (answer) {
    console.log(answer);
    return ExitCode.done;
  }
  const command = Object.hasOwn(COMMANDS, name) ? COMMANDS[name] : undefined;
  try {
    if (!command) throw new UsageError(`Unknown command “${name}”.`);
    return await command.run(args);
  } catch (error) {
    const { message, code } = error as NodeJS.ErrnoException;
    warn(message);
    if (!(error instanceof UsageError) && !String(code).startsWith('ERR_PARSE_ARGS')) return ExitCode.failed;
    console.error(`Try “warpboard ${command ? `${name} ` : ''}--help”.`);
    return ExitCode.usage;
  }
}

// npm needs a "--" before a script's arguments, and pnpm passes it on.
process.exitCode = await main(process.argv.slice(process.argv[2] === '--' ? 3 : 2));
