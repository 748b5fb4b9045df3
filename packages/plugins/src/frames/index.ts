import type { Id } from '@warpboard/document';
import type { Plugin } from '@warpboard/editor';
import { padRect } from '@warpboard/editor-utils';
import { boundsAround } from '@warpboard/renderer';
import { drawBox } from '../draw/box';
import { finishDrawing } from '../draw/drafting';
import { dissolve } from '../group/grouping';
import { addTool } from '../shared/add-tool';
import { isFrame, settleMembership } from './membership';
import { addSlides, type SlideState } from './slides';

export type { SlideState };

declare module '@warpboard/editor' {
  interface EditorCommands {
    /** The slide that is showing, while frames are being played. */
    getSlideState(): SlideState | undefined;
  }
}

/** The room left round a framed selection, as a share of its longer side. */
const MARGIN = 0.06;

export const framesPlugin: Plugin = (editor) => {
  const { selection, types, viewport } = editor;
  const frameIds = new Set<Id>();
  editor.store.committed.listen(({ changes }) => {
    for (const { id, before, after } of changes) {
      if (before?.type === after?.type) continue;
      if (after && types.of(after)?.isFrame) frameIds.add(id);
      else frameIds.delete(id);
    }
  });
  editor.followUps.push((changes) => (frameIds.size > 0 ? settleMembership(editor, changes) : undefined));
  editor.provide({ getSlideState: addSlides(editor, () => editor.viewsOf([...frameIds])) });

  const named = () => ({ text: editor.translate(`Frame ${frameIds.size + 1}`) });
  addTool(editor, 'Frame', ['f'], {
    name: 'frame',
    draws: 'frame',
    cursor: () => 'crosshair',
    enter: () => editor.clearSelection(),
    press: (press) => drawBox(editor, 'frame', press, named()),
  });
  editor.actions.add(
    'Arrange',
    {
      id: 'frame-selection',
      label: 'Put in a frame',
      keys: ['mod+alt+g'],
      isEnabled: () => selection.size > 0,
      run() {
        const box = boundsAround(selection.views);
        const margin = Math.max(MARGIN * Math.max(box.width, box.height), 16 / viewport.zoom);
        finishDrawing(editor, { type: 'frame', ...padRect(box, margin), props: named() });
      },
    },
    {
      id: 'remove-frame',
      label: 'Remove the frame only',
      isEnabled: () => isFrame(editor, selection.only),
      run: () => dissolve(editor, [selection.only!]),
    },
  );
};
