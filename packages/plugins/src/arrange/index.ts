import { moveRecords, type Action, type Plugin } from '@warpboard/editor';
import { Matrix, subtract } from '@warpboard/editor-utils';
import { align, distribute, tidy, type Layout } from './layouts';
import { restack } from './restack';

/** Stacking order, aligning, distributing and tidying. */
export const arrangePlugin: Plugin = (editor) => {
  const { selection, scene } = editor;
  const stacking = (side: 'above' | 'below', reach: 'step' | 'all'): Pick<Action, 'isEnabled' | 'run'> => ({
    isEnabled: () => selection.size > 0,
    run: () => editor.commit({ put: restack(editor, selection.views, side, reach) }),
  });
  const layOut = (layout: Layout, least = 2): Pick<Action, 'isEnabled' | 'run'> => ({
    isEnabled: () => selection.size >= least,
    run() {
      // What rides on another selected element goes with it, as an arrow does with its ends.
      const chosen = new Set(selection.state.ids);
      const views = selection.views.filter(
        (view) =>
          !scene.attachments.has(view) && !scene.followers.leadersOf(view).some((id) => chosen.has(id)),
      );
      if (views.length < least) return;
      const boxes = views.map((view) => view.bounds);
      const put = layout(boxes).flatMap((place, i) => {
        const { x, y } = subtract(place, boxes[i]!);
        return moveRecords([views[i]!], new Matrix().translate(x, y));
      });
      editor.commit({ put });
      selection.setRotation(0);
    },
  });

  editor.actions.add(
    'Arrange',
    {
      id: 'bring-to-front',
      label: 'Bring to front',
      keys: [']', 'mod+shift+}'],
      ...stacking('above', 'all'),
    },
    { id: 'bring-forward', label: 'Bring forward', keys: ['mod+]', 'alt+]'], ...stacking('above', 'step') },
    { id: 'send-backward', label: 'Send backward', keys: ['mod+[', 'alt+['], ...stacking('below', 'step') },
    { id: 'send-to-back', label: 'Send to back', keys: ['[', 'mod+shift+{'], ...stacking('below', 'all') },
    { id: 'align-left', label: 'Align left', keys: ['alt+a'], ...layOut(align('x', 0)) },
    { id: 'align-centre', label: 'Align centres', keys: ['alt+h'], ...layOut(align('x', 0.5)) },
    { id: 'align-right', label: 'Align right', keys: ['alt+d'], ...layOut(align('x', 1)) },
    { id: 'align-top', label: 'Align top', keys: ['alt+w'], ...layOut(align('y', 0)) },
    { id: 'align-middle', label: 'Align middles', keys: ['alt+v'], ...layOut(align('y', 0.5)) },
    { id: 'align-bottom', label: 'Align bottom', keys: ['alt+s'], ...layOut(align('y', 1)) },
    {
      id: 'distribute-across',
      label: 'Distribute across',
      keys: ['alt+shift+h'],
      ...layOut(distribute('x'), 3),
    },
    { id: 'distribute-down', label: 'Distribute down', keys: ['alt+shift+v'], ...layOut(distribute('y'), 3) },
    { id: 'tidy', label: 'Tidy into a grid', keys: ['alt+shift+t'], ...layOut(tidy) },
  );
};
