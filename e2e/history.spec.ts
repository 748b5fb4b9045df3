import { expect, test } from './support/board';

test('each gesture is one step to undo and to redo', async ({ board }) => {
  const states = [await board.elements()];
  await board.press('r');
  for (const gesture of [
    () => board.drag([200, 200], [400, 300]),
    () => board.drag([300, 250], [350, 300]),
    () => board.drag([450, 350], [500, 400]),
    async () => board.drag(await board.handle('rotate'), [600, 300]),
    () => board.press('Control+d'),
    () => board.press('Control+a', 'Control+g'),
    () => board.press('Delete'),
  ]) {
    await gesture();
    expect(await board.elements()).not.toEqual(states.at(-1));
    states.push(await board.elements());
  }
  expect(states.at(-1)).toEqual([]);

  for (const state of states.toReversed().slice(1)) {
    await board.press('Control+z');
    expect(await board.elements()).toEqual(state);
  }
  await expect(board.button('Undo')).toBeDisabled();
  for (const state of states.slice(1)) {
    await board.press('Control+Shift+z');
    expect(await board.elements()).toEqual(state);
  }
  await expect(board.button('Redo')).toBeDisabled();
});
