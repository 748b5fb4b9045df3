import { readFileSync } from 'node:fs';
import { serveEmptyPage, servePeers, serveWarpboard } from './servers.js';

const versions = JSON.parse(
  readFileSync(new URL('peers/package.json', import.meta.url), 'utf8'),
).dependencies;
const SELECT_ALL = 'ControlOrMeta+a';

export const WARPBOARD = {
  name: 'warpboard',
  title: 'Warpboard',
  serve: serveWarpboard,
  path: '/',
  // The peers' pages include their adapters. The app is timed as shipped, so its adapter is added.
  async addAdapter(page) {
    await page.waitForFunction(
      () => window.editor && document.querySelector('canvas[data-painter]') !== null,
    );
    await page.evaluate((path) => import(path).then(() => {}), '/bench/warpboard.js');
  },
  keys: { selectAll: SELECT_ALL, select: 'v', pen: 'p' },
};

export const PRODUCTS = [
  WARPBOARD,
  {
    name: 'excalidraw',
    title: `Excalidraw ${versions['@excalidraw/excalidraw']}`,
    serve: servePeers,
    path: '/excalidraw.html',
    keys: { selectAll: SELECT_ALL, select: 'v', pen: 'p' },
    minWheelZoom: 0.1,
  },
  {
    name: 'tldraw',
    title: `tldraw ${versions.tldraw}`,
    serve: servePeers,
    path: '/tldraw.html',
    keys: { selectAll: SELECT_ALL, select: 'v', pen: 'd' },
  },
  {
    name: 'leafer',
    title: `Leafer ${versions['leafer-editor']}`,
    serve: servePeers,
    path: '/leafer.html',
    keys: {},
  },
];

export const EMPTY_PAGE = { name: 'empty', serve: serveEmptyPage, path: '/empty.html' };
