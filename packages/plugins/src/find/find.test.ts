import { expect, test } from 'vitest';
import { start } from '../testing/driver';

test('finds texts, labels and alt text from the top down, whatever the case, accents and line breaks', () => {
  const { editor } = start();
  const [text, label, image] = editor.createElements([
    { type: 'text', y: 500, props: { text: 'CAFÉ\nmenu (new)' } },
    { type: 'rectangle', y: 100, width: 100, height: 50, props: { text: 'The cafe menu' } },
    { type: 'image', y: 300, width: 10, height: 10, props: { alt: 'A café menu' } },
    { type: 'text', hidden: true, props: { text: 'cafe menu' } },
  ]);
  expect(editor.findText(' café menu')).toEqual([label, image, text]);
  expect(editor.findText('(new')).toEqual([text]);
  expect(editor.findText(' ')).toEqual([]);
  editor.updateElements([{ id: label, props: { text: 'Closed' } }]);
  expect(editor.findText('menu')).toEqual([image, text]);
});
