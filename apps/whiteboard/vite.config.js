import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';

const port = Number(process.env.PORT || 5173);

export default defineConfig({
  base: './',
  plugins: [react()],
  server: { port },
  // Boards are stored per origin, so moving quietly to another port would look like losing them.
  preview: { port, strictPort: true },
});
