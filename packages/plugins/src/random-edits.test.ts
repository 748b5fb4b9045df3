import { seeded, seeds } from '@warpboard/editor-utils/testing';
import { expect, test } from 'vitest';
import { start } from './testing/driver';
import { fillBoard } from './testing/random-board';

const asText = JSON.stringify;
/** What is derived from the records: it must not depend on the way that led to them. */
const looksOf = (editor) =>
  asText(
    editor.viewsOf(editor.getAllElementIds()).map(({ id, transform, drawing }) => [id, transform, drawing]),
  );

test.each(seeds(16))('a random run of every kind of edit undoes and redoes exactly (seed %d)', (seed) => {
  const random = seeded(seed);
  const { user, editor } = start();
  fillBoard(editor, random, 12);
  const spot = () => [random.integer(100, 1100), random.integer(100, 700)];
  const offset = () => [random.integer(-200, 200), random.integer(-200, 200)];
  const idsIn = (...sections) =>
    sections.flatMap((section) => editor.actions.sections.get(section).map(({ id }) => id));
  const tools = idsIn('Tools').filter((id) => id.startsWith('tool-') && id !== 'tool-hand');
  const commands = [...idsIn('Arrange', 'Arrows'), 'duplicate', 'delete', 'flip-horizontal', 'flip-vertical'];
  const pull = () =>
    editor.getHandles().length > 0 && user.pull(random.pick(editor.getHandles()).name, ...offset());
  const edits = [
    () => (editor.actions.run(random.pick(tools)), user.drag(...spot(), ...spot())),
    () => (editor.actions.run(random.pick(tools)), user.drag(...spot(), ...spot())),
    () => user.key(random.pick(['a', 'a', 'f', 'e'])).drag(...spot(), ...spot()),
    () => user.drag(...spot(), ...spot()),
    pull,
    () => (user.hold('Shift', 'Alt'), pull(), user.release('Shift', 'Alt')),
    () => editor.actions.run(random.pick(commands)),
    () => editor.actions.run(random.pick(commands)),
    () => user.key('ArrowUp'),
    () => editor.pasteText(editor.copySelection(), { at: { x: random.integer(100, 900), y: 400 } }),
    () =>
      editor.updateElements(
        user.selected.map((id) => ({ id, props: { text: random.pick(['', 'Some words']) } })),
      ),
    () =>
      editor.setStyle({
        strokeWidth: random.integer(1, 9),
        opacity: random.pick([0.5, 1]),
        route: random.pick(['curved', 'elbow']),
      }),
  ];
  const state = () => ({ records: asText(user.board), looks: looksOf(editor) });
  const states = [state()];
  for (let step = 0; step < 70 && editor.store.size > 0; step++) {
    editor.viewport.setCamera({ x: 0, y: 0, zoom: 1 });
    editor.select(Array.from({ length: random.integer(1, 3) }, () => random.pick(editor.getAllElementIds())));
    random.pick(edits)();
    editor.setTool('select');
    if (asText(user.board) !== states.at(-1).records) states.push(state());
  }
  expect(states.length).toBeGreaterThan(20);

  const fresh = start().editor;
  fresh.store.transact({ put: JSON.parse(asText(user.board)) }, 'load');
  expect(looksOf(fresh)).toBe(looksOf(editor));

  for (const before of states.slice(0, -1).reverse()) expect((editor.undo(), state())).toEqual(before);
  for (const after of states.slice(1)) expect((editor.redo(), state())).toEqual(after);
});
