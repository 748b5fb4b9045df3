// Runs the command from a checkout. It is bundled first, unless these very sources already have been.
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, renameSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';

const CLI = fileURLToPath(new URL('.', import.meta.url));
const ROOT = join(CLI, '../..');
const DIST = join(CLI, 'dist');
/** An older bundle may still be running, and loads its parts on demand. */
const KEEP_MS = 24 * 3600_000;

function stampOfSources() {
  const packages = readdirSync(join(ROOT, 'packages')).map((name) => join(ROOT, 'packages', name));
  const sources = [CLI, ...packages]
    .map((folder) => join(folder, 'src'))
    .filter(existsSync)
    .flatMap((folder) => readdirSync(folder, { recursive: true }).map((name) => join(folder, name)));
  const hash = createHash('sha256');
  for (const path of [...sources, ...['package.json', 'pnpm-lock.yaml'].map((name) => join(ROOT, name))])
    hash.update(`${path} ${statSync(path).mtimeMs}\n`);
  return hash.digest('hex').slice(0, 16);
}

async function bundle(folder) {
  const { bundleCommand } = await import('./bundle.js').catch(() => {
    console.error('warpboard: Run "npm run setup" first.');
    process.exit(1);
  });
  const draft = `${folder}-${process.pid}`;
  await bundleCommand(draft);
  try {
    renameSync(draft, folder);
  } catch (error) {
    // Another run may have been quicker.
    if (!existsSync(folder)) throw error;
    rmSync(draft, { recursive: true });
  }
  for (const other of readdirSync(DIST).map((name) => join(DIST, name))) {
    const age = Date.now() - (statSync(other, { throwIfNoEntry: false })?.mtimeMs ?? Infinity);
    if (age > KEEP_MS) rmSync(other, { recursive: true, force: true });
  }
}

const folder = join(DIST, stampOfSources());
if (!existsSync(folder)) await bundle(folder);
// npm runs a script in the package's folder, and says here where it was called from.
if (process.env.npm_lifecycle_event === 'warpboard') process.chdir(process.env.INIT_CWD ?? '.');
await import(pathToFileURL(join(folder, 'main.mjs')).href);
