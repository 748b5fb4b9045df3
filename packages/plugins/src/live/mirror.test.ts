import { toPlainText } from '@warpboard/document';
import { LIMITS } from '@warpboard/editor';
import { Mirror } from '@warpboard/live';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import * as Y from 'yjs';
import { start } from '../testing/driver';

/** Someone on a shared board, whose updates travel only when a test says so. */
function join(name, from?) {
  let count = 0;
  const { user, editor } = start({ createId: () => `${name}${count++}` });
  const doc = new Y.Doc();
  doc.clientID = name.charCodeAt(0);
  if (from) Y.applyUpdate(doc, Y.encodeStateAsUpdate(from.doc));
  const mirror = new Mirror(editor.store, editor.types, doc, 'document');
  return { user, editor, doc, mirror };
}

const send = (from, to) =>
  Y.applyUpdate(to.doc, Y.encodeStateAsUpdate(from.doc, Y.encodeStateVector(to.doc)));

/** Afterwards they, and someone who has only just come, see the same. */
async function meet(...people) {
  await Promise.resolve();
  for (let round = 0; round < 3; round++) for (const from of people) for (const to of people) send(from, to);
  const { board } = join('z', people[0]).user;
  for (const { user } of people) expect(user.board).toEqual(board);
  const ids = new Set(board.map(({ id }) => id));
  expect(board.filter(({ parent }) => parent !== undefined && !ids.has(parent))).toEqual([]);
  expect(people[0].editor.getAllElementIds()).toHaveLength(board.length);
}

const wordsOf = ({ editor }, id) => toPlainText(editor.getElement(id).props.text);
const write = ({ editor }, id, text) => editor.updateElements([{ id, props: { text } }]);
const putInto = ({ editor }, id, parent) => editor.commit({ put: [{ ...editor.store.get(id), parent }] });

test('a move and a recolouring both hold, and undo takes back only one’s own', async () => {
  const ann = join('a');
  const id = ann.user.add(0, 0, 50, 50);
  const bob = join('b', ann);
  ann.editor.updateElements([{ id, x: 200 }]);
  bob.editor.updateElements([{ id, props: { fill: 'blue' } }]);
  await meet(ann, bob);
  expect(ann.editor.getElement(id)).toMatchObject({ x: 200, props: { fill: 'blue' } });

  ann.editor.undo();
  await meet(ann, bob);
  expect(bob.editor.getElement(id)).toMatchObject({ x: 0, props: { fill: 'blue' } });
});

test('two first edits of one note keep both people’s words and marks, and the old words once', async () => {
  const ann = join('a');
  const [id] = ann.editor.createElements([{ type: 'note', props: { text: 'buy 🍎 today' } }]);
  const bob = join('b', ann);
  write(ann, id, 'buy 🍏 today, early');
  write(bob, id, [{ text: 'please ' }, { text: 'buy 🍎 today' }]);
  write(bob, id, [{ text: 'please', bold: true }, { text: ' buy 🍎 today' }]);
  await meet(ann, bob);
  expect(ann.editor.getElement(id).props.text[0]).toEqual({ text: 'please', bold: true });
  expect(wordsOf(ann, id)).toMatch(/^please buy .*🍏 today, early$/);

  ann.editor.deleteElements([id]);
  await meet(ann, bob);
  expect(Buffer.from(Y.encodeStateAsUpdate(bob.doc)).includes('today')).toBe(false);
});

test('undoing typing leaves the words that someone else has typed since', async () => {
  const ann = join('a');
  const [id] = ann.editor.createElements([{ type: 'note', props: { text: 'a list' } }]);
  write(ann, id, 'a long list');
  const bob = join('b', ann);
  write(bob, id, 'not a long list at all');
  await meet(ann, bob);
  ann.editor.undo();
  await meet(ann, bob);
  expect(wordsOf(bob, id)).toBe('not a list at all');
  ann.editor.redo();
  expect(wordsOf(ann, id)).toBe('not a long list at all');
});

test('reshaping a line keeps a colour that it was given meanwhile', async () => {
  const ann = join('a');
  const [id] = ann.editor.createElements([
    { type: 'line', x: 100, y: 100, props: { points: [0, 0, 200, 100] } },
  ]);
  const bob = join('b', ann);
  ann.editor.select([id]);
  ann.user.down(300, 200).move(400, 300);
  bob.editor.updateElements([{ id, props: { stroke: 'blue' } }]);
  send(bob, ann);
  ann.user.up();
  await meet(ann, bob);
  expect(bob.editor.getElement(id)).toMatchObject({ width: 300, props: { stroke: 'blue' } });
});

test('what is put into a frame that someone deletes stays where it is', async () => {
  const ann = join('a');
  const [frame] = ann.editor.createElements([{ type: 'frame', x: 500, y: 300, width: 200, height: 200 }]);
  const id = ann.user.add(10, 10, 20, 20);
  const bob = join('b', ann);
  putInto(bob, id, frame);
  const bounds = bob.editor.getElementBounds(id);
  ann.editor.deleteElements([frame]);
  await meet(ann, bob);
  expect(ann.editor.getElementBounds(id)).toEqual(bounds);

  ann.editor.undo();
  await meet(ann, bob);
  expect(ann.editor.store.get(id).parent).toBe(frame);
});

test('two frames put into each other make no cycle', async () => {
  const ann = join('a');
  const [one, two] = ann.editor.createElements(
    [0, 300].map((x) => ({ type: 'frame', x, width: 99, height: 99 })),
  );
  const bob = join('b', ann);
  putInto(ann, one, two);
  putInto(bob, two, one);
  await meet(ann, bob);
  expect(ann.user.board.map(({ parent }) => parent)).toEqual([undefined, one]);
});

test('a large board goes in batches, and its elements can still be changed and deleted', async () => {
  const ann = join('a');
  const ids = ann.editor.createElements(
    Array.from({ length: 2500 }, (_, x) => ({ type: 'rectangle', x, width: 5, height: 5 })),
  );
  expect(ann.doc.getMap('elements').size).toBe(0);
  const bob = join('b');
  send(ann, bob);
  bob.editor.deleteElements([ids[0]]);
  ann.editor.updateElements([{ id: ids[1], y: 7 }]);
  await meet(ann, bob);
  expect([bob.editor.store.size, bob.editor.getElement(ids[1]).y]).toEqual([2499, 7]);
});

test('faulty records cost only themselves', async () => {
  const ann = join('a');
  const id = ann.user.add(0, 0, 50, 50);
  const record = ann.editor.store.get(id);
  const bad = { doc: join('x', ann).doc };
  const put = (key, fields) => {
    bad.doc.getMap('elements').set(key, '{"life":"x"}');
    bad.doc.getMap('bases').set(`${key}\nx`, JSON.stringify({ ...record, id: key, ...fields }));
  };
  put('huge', { width: 1e300 });
  put('script', { link: 'javascript:alert(1)', props: { fill: 7 } });
  put('self', { parent: 'self' });
  bad.doc.getMap('elements').set('garbled', '{');
  bad.doc.getMap('batches').set('garbled', '[null, 4, {"id": 1}]');
  bad.doc.getMap('units').set(`${id}\n%`, '1');
  bad.doc.getMap('units').set(`${id}\n.id`, '"other"');
  bad.doc.transact(() => {
    for (let i = 0; i < 20_000; i++) put(`deep${i}`, { type: 'group', props: {}, parent: `deep${i - 1}` });
  });
  bad.doc.transact(() => {
    for (let i = 0; i < 10_000; i++)
      put(`arrow${i}`, { type: 'arrow', props: { start: { target: `arrow${i - 1}` } } });
  });
  send(bad, ann);
  ann.editor.scene.refresh();
  put('arrow0', { width: 1 });
  send(bad, ann);
  await meet(ann);

  expect(ann.editor.store.get(id)).toEqual(record);
  expect(ann.editor.store.get('huge')).toBeUndefined();
  expect(ann.editor.store.get('script')).toEqual({ ...record, id: 'script', props: {} });
  const depthOf = (view) => (view.parent ? 1 + depthOf(view.parent) : 0);
  expect(depthOf(ann.editor.scene.get('deep19990'))).toBeLessThanOrEqual(LIMITS.depth);
});

const EDITS = [
  ({ user }, _a, _b, n) => user.add(n, n, 40, 40),
  ({ editor }, _a, _b, n) =>
    editor.createElements([{ type: n % 2 ? 'frame' : 'note', x: n, width: 200, height: 200 }]),
  ({ editor }, a, b) =>
    editor.createElements([{ type: 'arrow', props: { start: { target: a }, end: { target: b } } }]),
  ({ editor }, id, _b, n) => editor.updateElements([{ id, x: n, rotation: n }]),
  ({ editor }, id, _b, n) => editor.updateElements([{ id, opacity: n / 500 }]),
  ({ editor }, a) => editor.deleteElements([a]),
  ({ editor }, a, b) => editor.groupElements([a, b]),
  ({ editor }, a) => editor.ungroupElements([a]),
  (person, a, b) => person.editor.store.get(b).type === 'frame' && putInto(person, a, b),
  (person, id, _b, n) => {
    if (!['note', 'rectangle'].includes(person.editor.store.get(id).type)) return;
    const words = wordsOf(person, id);
    const at = n % (words.length + 1);
    write(person, id, [
      { text: words.slice(0, at), bold: n % 3 === 0 },
      { text: `w${n}`, italic: true },
      { text: words.slice(at + (n % 2)) },
    ]);
  },
  ({ editor }) => editor.undo(),
  ({ editor }) => editor.undo(),
  ({ editor }) => editor.redo(),
];

test('random edits, undos and disconnections always converge', async () => {
  const step = fc.tuple(fc.nat(2), fc.nat(EDITS.length + 4), fc.nat(7), fc.nat(7), fc.nat(500));
  const run = async (steps) => {
    const ann = join('a');
    ann.editor.createElements(
      ['frame', 'frame', 'frame', 'note', 'rectangle'].map((type, i) => ({
        type,
        x: 300 * i,
        width: 99,
        height: 99,
      })),
    );
    const people = [ann, join('b', ann), join('c', ann)];
    for (const [who, kind, a, b, n] of steps) {
      const person = people[who];
      const ids = person.editor.getAllElementIds();
      if (kind >= EDITS.length) send(person, people[n % 3]);
      else if (ids.length > 0) {
        try {
          EDITS[kind](person, ids[a % ids.length], ids[b % ids.length], n);
        } catch (error) {
          if (!/inside itself|cannot end on/.test(error.message)) throw error;
        }
      }
      await Promise.resolve();
    }
    await meet(...people);
    expect(new Set(people.map(({ doc }) => Y.encodeStateVector(doc).join())).size).toBe(1);
  };
  await fc.assert(fc.asyncProperty(fc.array(step, { minLength: 60, maxLength: 120 }), run), {
    numRuns: 60,
    seed: 7,
    endOnFailure: true,
  });
});

test.each([3, 2500])(
  'of %i elements, what was deleted or reworded cannot be read by whoever joins later',
  async (count) => {
    const ann = join('a');
    const texts = ['first secret', 'second secret', 'in plain view'];
    const ids = ann.editor.createElements(
      Array.from({ length: count }, (_, i) => ({ type: 'rectangle', props: { text: texts[i] ?? '' } })),
    );
    const bob = join('b', ann);
    ann.editor.deleteElements([ids[0]]);
    write(ann, ids[1], '');
    await meet(ann, bob);
    const sent = new TextDecoder().decode(Y.encodeStateAsUpdate(bob.doc));
    expect(sent).toContain('in plain view');
    expect(sent).not.toContain('secret');

    // Both write the same batch again, and one of the two is lost. Neither edit is.
    write(ann, ids[2], 'in plain view still');
    bob.editor.deleteElements([ids[1]]);
    ann.editor.undo();
    ann.editor.redo();
    await meet(ann, bob);
    expect(wordsOf(bob, ids[2])).toBe('in plain view still');
    expect(ann.editor.store.size).toBe(count - 2);
  },
);
