import type { Editor } from '@warpboard/editor';
import { clamp, rectCentre, type Point } from '@warpboard/editor-utils';
import { viewportPointOf } from '../host/dom-input';
import { bindLongPress } from '../host/long-press';

/** The middle of the selection or, where that is out of sight, the nearest point of the view. */
function pointForKeys({ selection: { frame }, viewport }: Editor): Point {
  if (!frame) return viewport.centre;
  const { x, y } = viewport.getGlobalPoint(frame.matrix.apply(rectCentre(frame.box)));
  return { x: clamp(x, 0, viewport.width), y: clamp(y, 0, viewport.height) };
}

/** Hears every way of asking for the menu, readies the editor, and says where it goes or that it must go. */
export function bindRequests(
  editor: Editor,
  board: HTMLElement,
  surface: HTMLElement,
  show: (point?: Point) => void,
  signal: AbortSignal,
): void {
  const { input, viewport, preview } = editor;
  const open = (event?: MouseEvent): void => {
    const point = event ? viewportPointOf(event, surface) : pointForKeys(editor);
    const world = viewport.getLocalPoint(point);
    input.aimAt(world);
    if (event) editor.selectForMenu(world);
    show(point);
  };
  const onContextMenu = (event: MouseEvent): void => {
    if ((event.target as Element).closest('textarea, input, .wb-text-field')) return;
    event.preventDefault();
    const isByPointer = surface.contains(event.target as Node);
    // A second button in mid-drag asks for no menu.
    const isMidDrag = input.gesture && (input.pointer?.device === 'mouse' || preview.draft);
    if (isMidDrag || !(isByPointer || event.target === board)) return;
    input.cancelGesture();
    open(isByPointer ? event : undefined);
  };
  board.addEventListener('contextmenu', onContextMenu, { signal });
  signal.addEventListener(
    'abort',
    editor.panelRequested.listen((name) => name === 'context-menu' && open()),
  );
  bindLongPress(
    surface,
    {
      begin(press) {
        const isWanted = input.tool?.name === 'select' && !!input.gesture && !preview.draft;
        if (isWanted) open(press);
        return isWanted;
      },
      confirm() {
        // Cancelling would put back what was selected before the press.
        const selected = editor.selection.state;
        input.cancelGesture();
        editor.selection.restore(selected);
      },
      withdraw() {
        input.aimAt(undefined);
        show();
      },
    },
    signal,
  );
}
