import { defineConfig } from '@playwright/test';
import { findChromium } from './scripts/chromium.js';

const port = Number(process.env.TEST_PORT || 5183);

export default defineConfig({
  testDir: 'e2e',
  testIgnore: 'bench/**',
  fullyParallel: true,
  workers: 2,
  forbidOnly: Boolean(process.env.CI),
  timeout: 120_000,
  expect: { timeout: 15_000 },
  reporter: 'list',
  use: {
    baseURL: `http://localhost:${port}`,
    viewport: { width: 1280, height: 800 },
    // One test lets it in. In all others it would only fetch the whole app again.
    serviceWorkers: 'block',
    launchOptions: {
      executablePath: findChromium(),
      // Software WebGL gives the same pixels on every machine.
      args: ['--disable-gpu', '--disable-quic', '--disable-sync'],
    },
  },
  webServer: {
    command: 'vite build apps/whiteboard --logLevel error && vite preview apps/whiteboard --bypass-lock',
    env: { PORT: String(port) },
    port,
    timeout: 180_000,
  },
});
