import { writeFileSync } from 'node:fs';
import { createElement } from 'react';
import { renderToString } from 'react-dom/server';
import { Editor, Matrix } from 'warpboard';
import { createEditor } from 'warpboard/node';
import { Whiteboard } from 'warpboard/react';

const editor = await createEditor();
const [from, target] = editor.createElements([
  { type: 'ellipse', x: 0, y: 0, width: 200, height: 100, props: { text: 'Hello 你好' } },
  { type: 'note', x: 400, y: 0 },
]);
editor.createElements([{ type: 'arrow', props: { start: { target: from }, end: { target } } }]);
const counts = {};
for (const format of ['warpboard', 'excalidraw', 'png', 'svg', 'pdf']) {
  const file = await editor.exportAs(format, { carryBoard: true });
  writeFileSync(`board.${format}`, Buffer.from(await file.arrayBuffer()));
  if (format !== 'pdf') counts[format] = (await createEditor({ board: file })).getAllElementIds().length;
}
console.log(
  JSON.stringify({
    counts,
    isEditor: editor instanceof Editor,
    hit: editor.hitTest(new Matrix().translate(450, 0).apply({ x: 0, y: 50 })) === target,
    html: renderToString(createElement(Whiteboard)),
  }),
);
