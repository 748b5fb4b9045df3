import * as z from 'zod/mini';

/** Adds an element that holds and clips others, as a frame does. */
export function addHolder(editor, box, children = []) {
  editor.types.register({
    name: 'holder',
    schema: z.object({}),
    defaults: {},
    draw: ({ width, height }) => [
      { kind: 'box', x: 0, y: 0, width, height, fill: 'white', stroke: 'grey', strokeWidth: 1, holds: true },
    ],
  });
  const [parent] = editor.createElements([{ type: 'holder', ...box }]);
  const put = editor.viewsOf(children).map(({ record, world }) => ({
    ...record,
    parent,
    localTransform: world.translate(-box.x, -box.y).toArray(),
  }));
  editor.commit({ put });
  return parent;
}
