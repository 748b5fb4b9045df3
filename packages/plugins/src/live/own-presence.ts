import type { Editor } from '@warpboard/editor';
import { transformRect } from '@warpboard/editor-utils';
import { MAX_SHOWN, type Presence } from './presence';

type Doing = Omit<Presence, 'name' | 'color' | 'follows'>;

function draftOf({ preview: { draft, moving } }: Editor): Pick<Doing, 'move' | 'drafted'> {
  const records = draft?.wetRecord
    ? [draft.wetRecord()]
    : (moving?.count ?? 0) <= MAX_SHOWN && draft?.records?.();
  if (records && records.length <= MAX_SHOWN) return { drafted: [...records] };
  return { move: draft?.move?.matrix.toArray() as Doing['move'] };
}

/** What the person at this editor is doing. */
export function doingOf(editor: Editor): Doing {
  const { input, selection, viewport } = editor;
  const isListed = selection.size <= MAX_SHOWN;
  // A marquee changes a huge selection in every frame, and working out its box each time would slow it.
  const frame = isListed || (input.gesture && !editor.preview.draft) ? undefined : selection.frame;
  return {
    cursor: input.pointer?.world,
    hasLaser: (input.gesture && ['laser', 'slides'].includes(input.tool!.name)) || undefined,
    view: viewport.visibleRect,
    selected: isListed ? [...selection.state.ids] : [],
    box: frame && transformRect(frame.box, frame.matrix),
    ...draftOf(editor),
  };
}
