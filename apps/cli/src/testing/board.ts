import { Remarks } from '@warpboard/editor';
import { Job } from '@warpboard/editor-utils';
import { exportBoard } from '@warpboard/formats/export';
import { bareEditor, hostFor } from '@warpboard/node/host';

/** A board in Node, with real fonts and a real canvas. */
export function boardWith(elements) {
  const editor = bareEditor();
  const ids = editor.createElements(elements);
  const remarks = new Remarks();
  const exported = async (format, options = {}, job = new Job()) => {
    const file = await exportBoard(editor, format, { ...options, remarks }, hostFor(editor.assets), job);
    return Buffer.from(await file.arrayBuffer());
  };
  const change = (id, fields) => editor.commit({ put: [{ ...editor.store.get(id), ...fields }] });
  return { editor, ids, remarks, exported, change };
}

export const box = (x, y, more = {}) => ({ type: 'rectangle', x, y, width: 100, height: 60, ...more });
export const words = (text, x = 0, y = 0) => ({ type: 'text', x, y, props: { text } });
export const frame = (text, x, y) => ({ type: 'frame', x, y, width: 400, height: 300, props: { text } });
