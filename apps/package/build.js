// Builds the `warpboard` package into dist/: the app, the library, the command and the types.
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import react from '@vitejs/plugin-react';
import { build } from 'vite';
import { bundleCommand } from '../cli/bundle.js';
import { writeTypes } from './types.js';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));
const DIST = join(ROOT, 'dist');
const ENTRIES = ['index', 'react', 'node'].map((name) => join(ROOT, `apps/package/src/${name}.ts`));

const buildApp = () =>
  build({ root: join(ROOT, 'apps/whiteboard'), logLevel: 'error', build: { outDir: join(DIST, 'app') } });

/**
 * Vite's library mode would inline every font and model. This leaves them as `new URL(file, import.meta.url)`,
 * which the user's bundler follows, and puts them where the app already has them.
 */
const buildLibrary = () =>
  build({
    configFile: false,
    root: ROOT,
    base: './',
    logLevel: 'error',
    plugins: [react()],
    worker: { format: 'es' },
    build: {
      outDir: DIST,
      emptyOutDir: false,
      assetsDir: 'app/assets',
      cssCodeSplit: false,
      modulePreload: false,
      // Also because a user's Vite declares helpers with the same names as those that ours leaves here.
      minify: true,
      rolldownOptions: {
        input: ENTRIES,
        preserveEntrySignatures: 'strict',
        external: /^(node:|(react|react-dom|zod|harfbuzzjs|@napi-rs\/canvas)(\/|$))/,
        output: {
          entryFileNames: '[name].js',
          chunkFileNames: 'parts/[name]-[hash].js',
          assetFileNames: ({ names }) =>
            names[0] === 'style.css' ? 'style.css' : 'app/assets/[name]-[hash][extname]',
          banner: ({ name, isEntry }) => (isEntry && name === 'react' ? "'use client';" : ''),
        },
      },
    },
  });

rmSync(DIST, { recursive: true, force: true });
await buildApp();
await buildLibrary();
await bundleCommand(DIST);
writeTypes(ROOT, ENTRIES, join(DIST, 'types'));
