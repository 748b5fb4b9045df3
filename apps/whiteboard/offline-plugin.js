import { createHash } from 'node:crypto';
import { fileURLToPath } from 'node:url';

const WORKER = 'service-worker.js';
const ICONS = ['icon.svg', 'icon-192.png', 'icon-512.png', 'app.webmanifest'];
/** All that drawing, opening and exporting need. Other scripts, emoji and the face model are 30 MB more. */
const NEEDED =
  /(?<!faces\.worker[\w-]*)\.(js|css|svg)$|(?<!tfjs[\w-]*)\.wasm$|(?<!noto[\w-]*)-latin-wght-.*\.woff2$/;
const SHARING = /packages\/live\/|node_modules\/yjs\/|live\/(company|share-dialog)\./;

/** Emits the service worker, with the list of the build's files in it. */
export const offlinePlugin = () => ({
  name: 'offline',
  apply: 'build',
  enforce: 'post',
  buildStart() {
    const id = fileURLToPath(new URL('src/service-worker.ts', import.meta.url));
    this.emitFile({ type: 'chunk', id, fileName: WORKER });
  },
  generateBundle(_, bundle) {
    const files = Object.values(bundle).filter(({ fileName }) => fileName.startsWith('assets/'));
    const isSharing = ({ name, moduleIds = [] }) =>
      name !== 'app' && moduleIds.some((id) => SHARING.test(id));
    const namesOf = (some) => [...ICONS, ...some.map(({ fileName }) => fileName)];
    const all = namesOf(files);
    const first = namesOf(files.filter((file) => NEEDED.test(file.fileName) && !isSharing(file)));
    const version = createHash('sha256')
      .update(all + bundle['index.html'].source)
      .digest('hex')
      .slice(0, 12);
    bundle[WORKER].code = `const BUILD=${JSON.stringify({ version, first, all })};${bundle[WORKER].code}`;
  },
});
