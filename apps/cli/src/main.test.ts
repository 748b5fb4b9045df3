import { spawnSync } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { PNG } from 'pngjs';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { boardWith, box, frame, words } from './testing/board';

const LAUNCHER = fileURLToPath(new URL('../from-source.js', import.meta.url));
const folder = mkdtempSync(join(tmpdir(), 'warpboard-'));
const read = (name) => readFileSync(join(folder, name));

/** As npm runs it: elsewhere, with the caller's folder in the environment. */
const run = (...args) =>
  spawnSync(process.execPath, [LAUNCHER, ...args], {
    env: { ...process.env, npm_lifecycle_event: 'warpboard', INIT_CWD: folder },
    encoding: 'utf8',
  });

beforeAll(async () => {
  writeFileSync(
    join(folder, 'a.warpboard'),
    await boardWith([frame('Plan', 0, 0), box(900, 0)]).exported('warpboard'),
  );
  writeFileSync(join(folder, 'b.excalidraw'), await boardWith([words('Hello')]).exported('excalidraw'));
  writeFileSync(join(folder, 'cut.warpboard'), read('a.warpboard').subarray(0, 100));
});
afterAll(() => rmSync(folder, { recursive: true }));

test('it explains itself', () => {
  expect(run('--version')).toMatchObject({ status: 0, stdout: expect.stringMatching(/^\d+\.\d+\.\d+\n$/) });
  expect(run('convert', '--help')).toMatchObject({ status: 0, stdout: expect.stringContaining('--scale') });
});

test('it converts a frame at a scale, by an extension in any case', () => {
  expect(run('convert', 'a.warpboard', 'a.PNG', '--frame', 'plan', '--scale', '2')).toMatchObject({
    status: 0,
    stdout: '',
    stderr: '',
  });
  expect(PNG.sync.read(read('a.PNG'))).toMatchObject({ width: 800, height: 600 });
});

test('several inputs go into one file, or into a folder where one failure stops no other', () => {
  expect(run('convert', 'a.warpboard', 'b.excalidraw', 'both.pdf').status).toBe(0);
  expect(String(read('both.pdf'))).toContain('/Count 3/');
  const { status, stderr } = run('convert', 'cut.warpboard', 'b.excalidraw', 'out', '--to', 'svg');
  expect([status, stderr]).toEqual([1, 'warpboard: cut.warpboard: It is damaged or cut short.\n']);
  expect(readdirSync(join(folder, 'out'))).toEqual(['b.svg']);
});

test.each([
  [['frobnicate'], 2, 'Unknown command'],
  [['convert', 'a.warpboard'], 2, 'at least one input'],
  [['convert', 'a.warpboard', 'x.gif'], 2, 'Unknown output format'],
  [['convert', 'a.warpboard', 'x.png', '--scale', 'big'], 2, 'The scale must be'],
  [['convert', 'a.warpboard', 'x.png', '--what'], 2, '--what'],
  [['convert', 'a.warpboard', './a.warpboard'], 2, 'is an input'],
  [['convert', 'a.warpboard', 'cut.warpboard', 'b.excalidraw'], 2, '--force'],
  [['convert', 'gone.tldr', 'x.png'], 1, 'gone.tldr: There is no such file.'],
  [['convert', 'a.warpboard', 'x.png', '--frame', 'Other'], 1, 'Its frames are 1 “Plan”.'],
])('%j fails with code %i, and writes nothing', (args, status, cause) => {
  const before = readdirSync(folder);
  expect(run(...args)).toMatchObject({ status, stdout: '', stderr: expect.stringContaining(cause) });
  expect(readdirSync(folder)).toEqual(before);
});
