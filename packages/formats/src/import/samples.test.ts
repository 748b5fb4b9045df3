import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { toPlainText } from '@warpboard/document';
import { describe, expect, test } from 'vitest';
import { spreadLibrary } from '.';
import { open } from './testing/files';

const folder = process.env.WARPBOARD_SAMPLES;
const names = folder
  ? readdirSync(folder, { recursive: true }).filter((name) => /\.(excalidraw.*|tldr|canvas)$/.test(name))
  : [];

/** Every `text`, `label` and the like in the file's elements, but for Markdown's addresses. */
function wordsIn(value) {
  if (!value || typeof value !== 'object' || value.isDeleted) return [];
  const own = [value.originalText || value.text, value.label, value.file].filter(
    (text) => typeof text === 'string',
  );
  return [
    ...own.flatMap((text) => text.replace(/\]\(.*?\)/g, '').match(/[\p{L}\d]+/gu) ?? []),
    ...Object.values(value).flatMap(wordsIn),
  ];
}

/** The board, with each id replaced by its place in the list. */
function essence({ reading, editor }) {
  const { records } = spreadLibrary(reading, editor.types);
  const places = new Map(records.map(({ id }, index) => [id, index]));
  return JSON.stringify(records, (_, value) => places.get(value) ?? value);
}

describe.skipIf(!folder)('real files', () => {
  test.each(names)(
    '%s comes in with all its words, however it is saved',
    { timeout: 30_000 },
    async (name) => {
      const bytes = readFileSync(join(folder, name));
      const board = await open(bytes, name);
      const { records } = spreadLibrary(board.reading, board.editor.types);
      expect(records.length).toBeGreaterThan(0);
      expect(board.remarks).not.toMatch(/faulty|unknown/);
      if (/\.(png|svg)$/.test(name)) return;
      const ours = records
        .map(({ props }) => toPlainText(props.text ?? []))
        .join(' ')
        .replace(/\s/g, '');
      expect(wordsIn(JSON.parse(bytes.toString())).filter((word) => !ours.includes(word))).toEqual([]);
      const varied = `\ufeff${bytes.toString().replace(/\r?\n/g, '\r\n')}`;
      expect(essence(await open(varied, name.toUpperCase()))).toBe(essence(board));
    },
  );
});
