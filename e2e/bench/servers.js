import { execSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { cpSync, existsSync, readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build, preview } from 'vite';

const PAGE_FOLDER = fileURLToPath(new URL('page', import.meta.url));
const PEERS_FOLDER = fileURLToPath(new URL('peers', import.meta.url));
const APP_FOLDER = fileURLToPath(new URL('../../apps/whiteboard', import.meta.url));

export async function serveWarpboard() {
  await build({ root: APP_FOLDER, logLevel: 'error' });
  return serve({ root: APP_FOLDER });
}

export async function servePeers() {
  const sources = readdirSync(PEERS_FOLDER).filter((name) => /\.(html|js|json)$/.test(name));
  await refresh('node_modules', ['package.json'], installPeers);
  await refresh('dist', sources, () => buildPeers(sources.filter((name) => name.endsWith('.html'))));
  return serve({ root: PEERS_FOLDER });
}

export function serveEmptyPage() {
  return serve({ root: join(PAGE_FOLDER, '..'), build: { outDir: PAGE_FOLDER } });
}

function installPeers() {
  console.error('Installing the peers');
  execSync('npm install', { cwd: PEERS_FOLDER, stdio: ['ignore', process.stderr, process.stderr] });
}

async function buildPeers(pages) {
  console.error('Building the peers');
  const input = pages.map((name) => join(PEERS_FOLDER, name));
  await build({
    root: PEERS_FOLDER,
    logLevel: 'error',
    build: { assetsInlineLimit: 0, rolldownOptions: { input } },
  });
  const fonts = join(PEERS_FOLDER, 'node_modules/@excalidraw/excalidraw/dist/prod/fonts');
  cpSync(fonts, join(PEERS_FOLDER, 'dist/fonts'), { recursive: true });
}

/** Runs `make` unless the folder was last made from these same sources. */
async function refresh(folder, sources, make) {
  const hash = createHash('sha256');
  for (const name of sources) hash.update(readFileSync(join(PEERS_FOLDER, name)));
  const digest = hash.digest('hex');
  const stamp = join(PEERS_FOLDER, folder, '.sources-hash');
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === digest) return;
  await make();
  writeFileSync(stamp, digest);
}

/** Serves a built site on a free port, with the scripts of the page folder under /bench/. */
async function serve(config) {
  const server = await preview({
    ...config,
    logLevel: 'error',
    preview: { host: '127.0.0.1', port: 0, strictPort: false, open: false },
    plugins: [{ name: 'bench-scripts', configurePreviewServer: addPageScripts }],
  });
  return { origin: `http://127.0.0.1:${server.httpServer.address().port}`, close: () => server.close() };
}

function addPageScripts({ middlewares }) {
  for (const name of readdirSync(PAGE_FOLDER).filter((file) => file.endsWith('.js'))) {
    middlewares.use(`/bench/${name}`, (_request, response) => {
      response.setHeader('Content-Type', 'text/javascript');
      response.end(readFileSync(join(PAGE_FOLDER, name)));
    });
  }
}
