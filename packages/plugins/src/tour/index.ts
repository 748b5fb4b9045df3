import type { Change } from '@warpboard/document';
import type { Editor, Plugin } from '@warpboard/editor';
import { distance, rectCentre } from '@warpboard/editor-utils';
import { idOf, type Step } from './steps';

const DONE = { fill: '#8ce99a', stroke: '#2f9e44' };
const STEPS: readonly Step[] = ['draw', 'rotate', 'zoom', 'warp'];
const READING_ZOOM = 1.9;

function tick(editor: Editor, step: Step): void {
  const markOf = (each: Step) => editor.store.get(idOf(each, 'tick'));
  const isOpen = (each: Step): boolean =>
    ![undefined, DONE.fill].includes(markOf(each)?.props.fill as string);
  if (!isOpen(step) || editor.isReadOnly) return;
  const mark = markOf(step)!;
  // It is no edit of the person's, so undo leaves it.
  editor.store.transact({ put: [{ ...mark, props: { ...mark.props, ...DONE } }] }, 'remote');
  if (!STEPS.some(isOpen))
    editor.notices.emit({
      kind: 'info',
      text: 'That is the tour. Start your own with New board, in the menu.',
    });
}

function stepDoneBy({ id, before, after }: Change): Step | undefined {
  if (!before) return 'draw';
  if (id === idOf('rotate', 'subject') && after?.localTransform[1]) return 'rotate';
  return id === idOf('warp', 'subject') && after?.props.warp !== before.props.warp ? 'warp' : undefined;
}

/** On the tour's board, marks each step as the person does it. */
export const tourPlugin: Plugin = (editor) => {
  const { store, viewport, scene } = editor;
  const isTour = (): boolean => store.get(idOf('draw', 'card')) !== undefined && !editor.live;
  store.committed.listen(({ changes, origin }) => {
    const step = origin === 'user' && isTour() && changes.map(stepDoneBy).find(Boolean);
    if (step) queueMicrotask(() => tick(editor, step));
  });
  viewport.changed.listen(() => {
    const card = viewport.zoom >= READING_ZOOM && isTour() && scene.get(idOf('zoom', 'subject'))?.bounds;
    if (card && distance(rectCentre(card), rectCentre(viewport.visibleRect)) < card.width)
      tick(editor, 'zoom');
  });
};
