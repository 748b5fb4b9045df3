import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['{packages,apps}/*/src/**/*.test.ts'],
    setupFiles: ['vitest.setup.js'],
    testTimeout: 60_000,
    // No test touches global state, and loading the modules once per file would triple the run.
    isolate: false,
  },
});
