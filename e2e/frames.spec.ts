import { expect, test } from './support/board';
import { BACKGROUND, countDifferences, hidePanels, withoutWebGL } from './support/pictures';
import { box } from './support/shapes';

const BLUE = [165, 216, 255];

test('a frame is drawn, named, and cuts off what sticks out, but not while that is being dragged', async ({
  board,
  page,
}) => {
  await board.press('f');
  await board.drag([200, 200], [600, 500]);
  await board.press('Enter');
  await page.keyboard.type('Agenda');
  await board.press('Escape', 'Escape');
  expect((await board.elements())[0].props.text).toEqual([{ text: 'Agenda' }]);

  await board.create([box(500, 300, 160, 100)]);
  const cut = await board.pixels();
  expect([cut.at(580, 350), cut.at(630, 350)]).toEqual([BLUE, BACKGROUND]);
  await board.drag([540, 350], [550, 350], { release: false });
  expect((await board.pixels()).at(630, 350)).toEqual(BLUE);
  await board.release();
  expect((await board.pixels()).at(630, 350)).toEqual(BACKGROUND);

  await board.drag([220, 188], [220, 288], { release: false });
  const moving = await board.pixels();
  expect([moving.at(580, 450), moving.at(630, 450)]).toEqual([BLUE, BACKGROUND]);
});

test('both painters cut shapes, strokes and words to a turned frame alike', async ({ board }) => {
  const paint = async (on) => {
    await hidePanels(on);
    const [frame] = await on.create([
      { type: 'frame', x: 300, y: 200, width: 400, height: 300 },
      box(240, 220, 200, 80),
      { type: 'ellipse', x: 560, y: 380, width: 200, height: 160, opacity: 0.5, props: { strokeWidth: 20 } },
      { type: 'text', x: 520, y: 250, props: { text: 'Cut off here', fontSize: 44 } },
    ]);
    await on.call('updateElements', [{ id: frame, rotation: 0.4 }]);
    return on.pixels();
  };
  const picture = await paint(board);
  expect([picture.at(400, 220), picture.at(325, 180)]).toEqual([BLUE, BACKGROUND]);
  expect(countDifferences(picture, await withoutWebGL(board, paint), 70, 2)).toBe(0);
});

test('frames play as slides, with all else out of sight', async ({ board, page }) => {
  await board.create([
    { type: 'frame', x: 0, y: 0, width: 300, height: 300, props: { text: 'One' } },
    { type: 'frame', x: 320, y: 0, width: 300, height: 300, props: { text: 'Two' } },
    box(420, 100),
  ]);
  await board.press('Control+Alt+p');
  await expect(board.button('Undo')).toBeHidden();
  const first = await board.pixels();
  expect(first.at(640, 400)).toEqual(BACKGROUND);
  expect(Math.max(...first.at(1200, 400))).toBeLessThan(30);
  await board.button('Next slide').click();
  expect((await board.pixels()).at(640, 400)).toEqual(BLUE);
  await expect(page.locator('.wb-slides-bar')).toContainText('2 / 2');
  await board.press('Escape');
  await expect(board.button('Undo')).toBeVisible();
});
