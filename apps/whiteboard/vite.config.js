import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';
import { offlinePlugin } from './offline-plugin.js';

const port = Number(process.env.PORT || 5173);

export default defineConfig({
  base: './',
  plugins: [react(), offlinePlugin()],
  server: { port },
  worker: { format: 'es' },
  // One file for all that the first frame needs compresses better than dozens.
  build: {
    license: { fileName: 'THIRD-PARTY.md' },
    rolldownOptions: {
      output: {
        codeSplitting: { groups: [{ name: 'app', tags: ['$initial'], test: /^(?!.*service-worker)/ }] },
      },
    },
  },
  // Vite would otherwise meet the workers' libraries on first use, and reload the page in mid-drop.
  optimizeDeps: { entries: ['index.html', '../../packages/*/src/**/*.worker.ts'] },
  // Boards are stored per origin, so moving quietly to another port would look like losing them.
  preview: { port, strictPort: true },
});
