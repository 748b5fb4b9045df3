import { fileURLToPath } from 'node:url';
import { build } from 'tsdown';

/** Only the root package's `dependencies` stay outside, which are installed along with it. */
export const bundleCommand = (outDir) =>
  build({
    cwd: fileURLToPath(new URL('../..', import.meta.url)),
    config: false,
    entry: 'apps/cli/src/main.ts',
    target: 'node20',
    dts: false,
    clean: false,
    outDir,
    logLevel: 'error',
  });
