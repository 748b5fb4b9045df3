import { Board, expect, test } from './support/board';
import { fieldOf, wordsOf } from './support/words';

const textOf = async (board) => (await board.elements()).at(-1).props.text;

async function startText(board) {
  await board.press('t');
  await board.click([300, 300]);
}

/** Strings are typed, and what is in a list is pressed. */
async function write({ page }, ...steps) {
  for (const step of steps) {
    if (typeof step === 'string') await page.keyboard.type(step);
    else for (const key of step) await page.keyboard.press(key);
  }
}

const paste = (page, data) =>
  fieldOf(page).evaluate((field, data) => {
    const clipboardData = new DataTransfer();
    for (const [type, value] of Object.entries(data)) clipboardData.setData(type, value);
    field.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true }));
  }, data);

test('keys mark characters while typing, and the whole text afterwards', async ({ board }) => {
  await startText(board);
  await write(board, 'a ', ['Control+b'], 'b', ['Control+b'], ' cd', ['Shift+ArrowLeft']);
  await board.press('Shift');
  await board.press('Control+i', 'Control+Shift+x');
  await expect(board.button('Italic')).toHaveAttribute('aria-pressed', 'true');
  expect(await textOf(board)).toEqual([
    { text: 'a ' },
    { text: 'b', bold: true },
    { text: ' c' },
    { text: 'd', italic: true, strike: true },
  ]);
  await board.press(
    'Escape',
    'Control+b',
    'Control+i',
    'Control+Shift+x',
    'Control+Shift+x',
    'Control+Shift+8',
  );
  expect(await textOf(board)).toEqual([{ text: '• ' }, { text: 'a b cd', bold: true, italic: true }]);
});

test('a dash starts a list, an empty item ends it, and undo takes one thing at a time', async ({
  board,
  page,
}) => {
  await startText(board);
  await write(board, '- one\ntwo\n\nend\n- ');
  expect(await textOf(board)).toEqual([{ text: '• one\n• two\nend\n• ' }]);
  await board.press('Control+z');
  expect(await textOf(board)).toEqual([{ text: '• one\n• two\nend\n- ' }]);
  await board.press('Control+Shift+z', 'Backspace', 'Backspace');
  expect(await textOf(board)).toEqual([{ text: '• one\n• two\nend' }]);
  await board.press('Tab');
  await expect(fieldOf(page)).toHaveCount(0);
  await board.press('Control+z');
  expect(await board.elements()).toEqual([]);
});

test('links are typed, made, followed, changed and removed', async ({ board, page }) => {
  await page.evaluate(() => {
    window.opened = [];
    window.open = (...args) => void window.opened.push(args.join(' '));
  });
  await startText(board);
  await write(board, 'www.example.com, or me', ['Shift+ArrowLeft', 'Shift+ArrowLeft']);
  await board.press('Shift');
  await write(board, ['Control+k'], 'javascript:alert(1)\n');
  await expect(page.getByRole('alert')).toHaveText('Enter a web or email address.');
  await write(board, ['Control+a'], 'me@example.org\n', ['End'], '!', ['Escape']);
  expect(await textOf(board)).toEqual([
    { text: 'www.example.com', link: 'https://www.example.com' },
    { text: ', or ' },
    { text: 'me', link: 'mailto:me@example.org' },
    { text: '!' },
  ]);

  await board.button('me@example.org').click();
  await board.press('Escape');
  await board.click([340, 300], { keys: ['Control'] });
  expect(await page.evaluate(() => window.opened)).toEqual([
    'mailto:me@example.org _blank noopener,noreferrer',
    'https://www.example.com _blank noopener,noreferrer',
  ]);

  await board.button('Edit link').last().click();
  await write(board, 'example.net\n');
  await board.button('Remove link').first().click();
  expect(await textOf(board)).toEqual([
    { text: 'www.example.com, or ' },
    { text: 'me', link: 'https://example.net' },
    { text: '!' },
  ]);
});

test('pasted HTML keeps only our marks, and too much text is refused', async ({ board, page }) => {
  await startText(board);
  await paste(page, {
    'text/html': `<h1 style="color: red">Title</h1><b style="font-weight: normal"><p><u>a</u><br><em>b</em>
      <a href="ftp://example.com">c</a><img alt=""><script>d</script></p></b>
      <ul><li><p><del>e</del></p></li><li><a href="https://example.com">f</a></li></ul>`,
  });
  const pasted = [
    { text: 'Title', bold: true },
    { text: '\na\n' },
    { text: 'b', italic: true },
    { text: ' c\n• ' },
    { text: 'e', strike: true },
    { text: '\n• ' },
    { text: 'f', link: 'https://example.com' },
  ];
  expect(await textOf(board)).toEqual(pasted);
  await paste(page, { 'text/plain': 'x'.repeat(100_000) });
  await expect(page.getByText('at most 100,000 characters')).toBeVisible();
  expect(await textOf(board)).toEqual(pasted);

  await board.press('Control+a', 'Backspace');
  await paste(page, { 'text/plain': 'a\tb\r\n\r\n(https://example.com/x).' });
  expect(await textOf(board)).toEqual([
    { text: 'a    b\n\n(' },
    { text: 'https://example.com/x', link: 'https://example.com/x' },
    { text: ').' },
  ]);
});

test('a composition survives the box growing, and keeps its Enter and Escape', async ({ board, page }) => {
  const session = await page.context().newCDPSession(page);
  const compose = (text) =>
    session.send('Input.imeSetComposition', { text, selectionStart: text.length, selectionEnd: text.length });
  const [id] = await board.create([{ type: 'text', x: 300, y: 300, width: 70, props: { text: 'a' } }]);
  await board.press('Control+a', 'Enter', 'End');
  for (const draft of ['ni', 'ni hao', '你好 shi jie']) {
    await compose(draft);
    await board.idle();
  }
  expect((await board.element(id)).height).toBe(52);
  for (const key of ['Enter', 'Escape'])
    await session.send('Input.dispatchKeyEvent', { type: 'rawKeyDown', key, windowsVirtualKeyCode: 229 });
  await session.send('Input.insertText', { text: '你好世界' });
  await expect(fieldOf(page)).toBeFocused();
  await board.press('Escape');
  expect(wordsOf(await board.element(id))).toBe('a你好世界');
});

test('no key is lost while the rich field is still being fetched', async ({ page }) => {
  let release;
  const held = new Promise((resolve) => (release = resolve));
  await page.route(/\/rich(-[\w-]+\.js|\/index\.ts)/, (route) => held.then(() => route.continue()));
  const board = new Board(page);
  await page.goto('/');
  await page.waitForFunction(() => 'editor' in window);
  await page.keyboard.press('t');
  await page.mouse.click(300, 300);
  await write(board, '- one\ntw', ['Control+b'], 'oo', ['ArrowLeft']);
  await expect(page.locator('textarea.wb-text-field')).toBeFocused();
  release();
  await expect(page.locator('div.wb-text-field')).toBeFocused();
  await write(board, 'X');
  expect(await textOf(board)).toEqual([{ text: '• one\n• tw' }, { text: 'oXo', bold: true }]);
  expect(board.problems).toEqual([]);
});

test('Tab runs the next-note action, and the very next key lands there', async ({ board, page }) => {
  const ids = await board.create(
    [100, 400].map((x) => ({ type: 'rectangle', x, y: 200, width: 200, height: 99 })),
  );
  await page.evaluate(([first, second]) => {
    const { editor } = window;
    const run = () => editor.startTyping(editor.store.get(second));
    editor.actions.add('Edit', { id: 'next-note', label: 'Next', run });
    editor.startTyping(editor.store.get(first));
  }, ids);
  await write(board, 'one', ['Tab'], 'two');
  expect((await board.elements()).map(wordsOf)).toEqual(['one', 'two']);
});
