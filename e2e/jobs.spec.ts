import { expect, test, type Board, type Spot } from './support/board';
import { penStroke, turnWheel } from './support/devices';
import { curveThrough, strokesOf } from './support/handwriting';

// Three whole jobs, done by pointer and keys alone. Each leaves its picture in test-results.

test.use({ viewport: { width: 1440, height: 900 } });

const choose = (board: Board, section: string, name: string) =>
  board.page
    .getByRole('group', { name: section, exact: true })
    .getByRole('button', { name, exact: true })
    .click();

async function command(board: Board, name: string) {
  await board.page.keyboard.press('Control+k');
  await board.page.keyboard.insertText(name);
  await expect(board.page.getByRole('option', { selected: true })).toContainText(name);
  await board.press('Enter');
}

async function label(board: Board, text: string) {
  await board.page.keyboard.press('Enter');
  await board.page.keyboard.insertText(text);
  await board.page.keyboard.press('Escape');
}

const wordsOf = ({ props }) => props.text?.map(({ text }) => text).join('');

test.afterEach(async ({ board, page }, testInfo) => {
  await page.mouse.move(720, 890);
  await board.idle();
  await page.screenshot({ path: testInfo.outputPath('picture.png') });
});

test('an architecture diagram', async ({ board, page }) => {
  const parts = [
    ['Cloud', 'Visitors', 'Grey', [70, 340], [250, 460]],
    ['Hexagon', 'Gateway', 'Violet', [360, 350], [520, 450]],
    ['Rounded box', 'Orders', 'Blue', [660, 220], [820, 310]],
    ['Rounded box', 'Payments', 'Blue', [660, 490], [820, 580]],
    ['Cylinder', 'Postgres', 'Green', [990, 195], [1130, 335]],
    ['Cylinder', 'Ledger', 'Green', [990, 465], [1130, 605]],
  ];
  const centres: Record<string, Spot> = {};
  for (const [shape, name, fill, from, to] of parts) {
    await command(board, shape);
    await board.drag(from, to);
    await choose(board, 'Fill', fill);
    await label(board, name);
    centres[name] = [(from[0] + to[0]) / 2, (from[1] + to[1]) / 2];
  }
  const links = [
    ['Visitors', 'Gateway', 'Straight'],
    ['Gateway', 'Orders', 'Elbow'],
    ['Gateway', 'Payments', 'Elbow'],
    ['Orders', 'Payments', 'Straight', 'charges'],
    ['Orders', 'Postgres', 'Straight', 'SQL'],
    ['Payments', 'Ledger', 'Straight', 'appends'],
  ];
  for (const [from, to, route, words] of links) {
    await page.keyboard.press('a');
    await board.drag(centres[from], centres[to]);
    await choose(board, 'Arrow', route);
    if (words) await label(board, words);
  }
  await page.keyboard.press('f');
  await board.drag([320, 160], [1180, 640]);
  await label(board, 'Private network');
  await board.press('Escape', 'n');
  await board.click([1310, 760]);
  await page.keyboard.insertText('Add read replicas before launch');
  await board.press('Escape', 'Escape', 't');
  await board.click([70, 105]);
  await page.keyboard.press('Control+b');
  await page.keyboard.insertText('Checkout');
  await choose(board, 'Text size', 'Large');
  await board.press('Escape', 'Escape');

  const elements = await board.elements();
  const nameOf = (id) => wordsOf(elements.find((element) => element.id === id));
  const arrows = elements.filter(({ type }) => type === 'arrow');
  expect(arrows.map(({ props }) => [nameOf(props.start.target), nameOf(props.end.target)])).toEqual(
    expect.arrayContaining(links.map((link) => link.slice(0, 2))),
  );
  expect(elements.filter(({ parent }) => parent && nameOf(parent) === 'Private network')).toHaveLength(10);

  const entrance = arrows.find(({ props }) => nameOf(props.start.target) === 'Visitors');
  await board.drag([160, 430], [160, 280]);
  expect((await board.element(entrance.id)).y).toBeLessThan(entrance.y - 80);
  await board.press('Control+z', 'Escape');
});

test('a retro with 300 notes', async ({ board, page }) => {
  const topics = [
    'Code review',
    'Stand-ups',
    'On-call',
    'Planning',
    'Releases',
    'Docs',
    'Pairing',
    'Demos',
    'Testing',
    'Design',
  ];
  const columns = [
    [
      'Went well',
      'Green',
      ['got quicker', 'felt calm', 'had clear owners', 'helped newcomers', 'stayed small'],
    ],
    [
      'To improve',
      'Red',
      ['ran late', 'lacked context', 'fell to one person', 'came too rarely', 'lost focus'],
    ],
    [
      'Try next',
      'Blue',
      ['on a rota', 'with a checklist', 'in writing first', 'with a time box', 'with support'],
    ],
  ];
  for (const [index, [name, colour, remarks]] of columns.entries()) {
    const lines = ['', ' again'].flatMap((more) =>
      remarks.flatMap((remark) => topics.map((topic) => `${topic} ${remark}${more}`)),
    );
    await turnWheel(board, [700, 450], [0, 3000]);
    await board.press('t');
    await board.click([600, 300]);
    await page.keyboard.insertText(lines.slice(0, 97).join('\n'));
    await board.press('Escape');
    await command(board, 'Turn lines into notes');
    await choose(board, 'Fill', colour);
    await board.press('Control+Alt+g');
    await label(board, name);
    for (const [field, value] of [
      ['X', 2700 * (index + 1)],
      ['Y', 0],
    ]) {
      await page.getByRole('textbox', { name: field, exact: true }).click();
      await page.keyboard.insertText(String(value));
      await page.keyboard.press('Enter');
    }
    // The last three are written by hand, into the gap that the last row has.
    await board.press('Control+f');
    await page.keyboard.insertText(lines[96]);
    await board.idle();
    await board.press('Escape', 'Enter');
    for (const line of lines.slice(97)) {
      await page.keyboard.press('Tab');
      await page.keyboard.insertText(line);
    }
    await board.press('Escape', 'Escape', 'Shift+0');
  }
  await board.press('Shift+1');

  const elements = await board.elements();
  for (const [name] of columns) {
    const frame = elements.find((element) => wordsOf(element) === name);
    const notes = elements.filter(({ parent }) => parent === frame.id);
    expect(new Set(notes.map(wordsOf)).size).toBe(100);
    expect(new Set(notes.map(({ props }) => props.fill)).size).toBe(1);
  }
  expect(elements).toHaveLength(303);
});

test('a lecture written with a pen', async ({ board }) => {
  let drawn = 0;
  const draw = async (...strokes: Spot[][]) => {
    for (const points of strokes) {
      const pressureAt = (i) => 0.35 + 0.3 * Math.sin((Math.PI * i) / points.length);
      await penStroke(
        board,
        points.map((at, i) => ({ at, pressure: pressureAt(i) })),
      );
      drawn++;
    }
  };
  const line = (...knots: Spot[]) => curveThrough(knots, 3);

  await board.press('p');
  await choose(board, 'Stroke width', 'Bold');
  await draw(...strokesOf('Slopes', [150, 90], 7));
  await draw(line([160, 640], [420, 643], [660, 639]), line([400, 690], [402, 450], [399, 240]));
  await choose(board, 'Stroke', 'Blue');
  await draw(Array.from({ length: 21 }, (_, i) => [220 + 18 * i, 640 - 3.5 * (i - 10) ** 2]));
  await draw(...strokesOf('f(x) = x', [740, 290], 6), ...strokesOf('2', [968, 288], 3));
  await choose(board, 'Stroke', 'Red');
  await draw(line([430, 672], [620, 300]));
  await draw(line([425, 680], [610, 320]).map(([x, y]) => [x + 400, y]));

  // A stray stroke is rubbed out, and the tangent is drawn again where it belongs.
  await board.press('e');
  await board.drag([880, 480], [960, 520], { steps: 4 });
  await board.drag([425, 668], [440, 668]);
  await board.press('p');
  await draw(line([418, 690], [620, 300]).map(([x], i) => [x + 8 * i, 552 - 1.944 * (x + 8 * i - 490)]));
  await draw(...strokesOf("f'(x) = 2x", [740, 440], 6));
  await board.press('Shift+p');
  await draw(line([730, 480], [900, 476], [1010, 480]));
  await board.press('k');
  await board.drag([480, 540], [760, 480]);
  await board.press('v');

  const elements = await board.elements();
  expect(elements).toHaveLength(drawn - 2);
  expect(elements.map(({ type }) => type)).toEqual([...Array(drawn - 3).fill('pen'), 'highlighter']);
  expect(new Set(elements[0].props.pressures).size).toBeGreaterThan(3);
});
