import { fileURLToPath } from 'node:url';
import { format, resolveConfig } from 'prettier';
import { expect, test } from 'vitest';
import { boardsPlugin } from './boards';
import { start } from './testing/driver';

const PAGE = fileURLToPath(new URL('../../../docs/shortcuts.md', import.meta.url));
const NAMES = {
  mod: 'Ctrl',
  arrowleft: '←',
  arrowright: '→',
  arrowup: '↑',
  arrowdown: '↓',
  '\\': '\\\\',
  '*': '\\*',
};
const labelOf = (keys) =>
  keys
    .split(/\+(?=.)/)
    .map((key) => NAMES[key] ?? key[0].toUpperCase() + key.slice(1))
    .join('+');

test('the page of shortcuts lists those of the actions; `vitest -u` writes it again', async () => {
  const { editor } = start();
  editor.use(boardsPlugin({}));
  const tables = [...editor.actions.sections].flatMap(([section, actions]) => {
    const rows = actions
      .filter(({ keys }) => keys?.length)
      .map(({ label, keys }) => `| ${label} | ${keys.map(labelOf).join(' or ')} |`);
    return rows.length > 0
      ? [`## ${section}\n\n| Command | Keys |\n|-|-|\n${[...new Set(rows)].join('\n')}`]
      : [];
  });
  const opening =
    '# Shortcuts\n\nOn a Mac, use ⌘ for Ctrl and ⌥ for Alt. In the app, ? shows this list and Ctrl+K finds any command. [Using Warpboard](using.md) has the gestures.';
  const page = await format([opening, ...tables].join('\n\n'), {
    ...(await resolveConfig(PAGE)),
    filepath: PAGE,
  });
  await expect(page).toMatchFileSnapshot(PAGE);
});
