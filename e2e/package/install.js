import { execSync } from 'node:child_process';
import { cpSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));
const versionOf = (name, from = '.') =>
  JSON.parse(readFileSync(join(ROOT, from, 'node_modules', name, 'package.json'))).version;

/** `npm test` would otherwise hand its own project's settings down. */
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^npm_(package|lifecycle|config_(local_)?prefix)/.test(name),
  ),
);
export const run = (command, cwd) => execSync(command, { cwd, env, encoding: 'utf8', stdio: 'pipe' });

/** Makes an empty Vite project of a folder, with the tarball installed, the test page and the example. */
export function installInto(folder) {
  run('node apps/package/build.js', ROOT);
  // Some versions of npm run `prepare` in spite of --ignore-scripts, so what is packed is a copy without scripts.
  const packed = join(folder, 'packed');
  const manifest = JSON.parse(readFileSync(join(ROOT, 'package.json')));
  cpSync(join(ROOT, 'dist'), join(packed, 'dist'), { recursive: true });
  writeFileSync(join(packed, 'package.json'), JSON.stringify({ ...manifest, scripts: {} }));
  const tarball = join(packed, run('npm pack --silent', packed).trim());

  cpSync(join(ROOT, 'e2e/package/project'), folder, { recursive: true });
  cpSync(join(ROOT, 'examples/gauge'), join(folder, 'gauge'), { recursive: true });
  const pinned = (names, from) => names.map((name) => [name, versionOf(name, from)]);
  const dependencies = Object.fromEntries([
    ['warpboard', `file:${tarball}`],
    ...pinned(['vite', 'typescript', '@types/node']),
    ...pinned(['react', 'react-dom', '@types/react', '@types/react-dom'], 'packages/react'),
  ]);
  writeFileSync(
    join(folder, 'package.json'),
    JSON.stringify({ private: true, type: 'module', dependencies }),
  );
  run('npm install --prefer-offline --no-audit --no-fund', folder);
}

/** Writes each code sample of the docs to a file, and returns how many there are. */
export function writeSamples(folder) {
  mkdirSync(folder);
  const pages = [
    'README.md',
    ...readdirSync(join(ROOT, 'docs'))
      .filter((name) => name.endsWith('.md'))
      .map((name) => `docs/${name}`),
  ];
  const samples = pages.flatMap((page) =>
    [...readFileSync(join(ROOT, page), 'utf8').matchAll(/^```(?:js|tsx?)\n(.*?)^```/gms)].map(
      ([, code], i) => [`${page.replace(/\W/g, '-')}-${i}.tsx`, code],
    ),
  );
  for (const [name, code] of samples) writeFileSync(join(folder, name), `${code}\nexport {};\n`);
  writeFileSync(join(folder, 'window.d.ts'), "declare const editor: import('warpboard').Editor;\n");
  return samples.length;
}
