import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { chromium } from '@playwright/test';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];

/** The browser named by CHROMIUM_PATH, else one on the PATH, else Playwright's own, if present. */
export function findChromium() {
  const chosen = process.env.CHROMIUM_PATH;
  if (chosen && !existsSync(chosen)) throw new Error(`CHROMIUM_PATH names a missing file: ${chosen}`);
  if (chosen) return chosen;
  const folders = (process.env.PATH ?? '').split(delimiter);
  const onPath = NAMES.flatMap((name) => folders.map((folder) => join(folder, name)));
  return [...onPath, chromium.executablePath()].find((path) => existsSync(path));
}

function succeeds(command) {
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  return spawnSync(command, { shell: true, stdio: 'inherit', env }).status === 0;
}

export function ensureChromium() {
  if (findChromium()) return;
  console.log("No Chromium found. Installing Playwright's download.");
  if (succeeds('npx playwright install --with-deps --no-shell chromium') && findChromium()) return;
  console.log("That failed. Installing Debian's chromium package.");
  const sudo = process.getuid?.() === 0 ? '' : 'sudo ';
  if (succeeds(`${sudo}apt-get update && ${sudo}apt-get install -y chromium`) && findChromium()) return;
  throw new Error('Could not install Chromium. Install it yourself and set CHROMIUM_PATH.');
}

if (process.argv[1] === fileURLToPath(import.meta.url)) ensureChromium();
