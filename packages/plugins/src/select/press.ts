import { clickOrDrag, type Editor, type Gesture, type PointerInput } from '@warpboard/editor';
import { Flag, type ViewModel } from '@warpboard/renderer';
import { ScreenFrame } from './handles';
import { marquee } from './marquee';
import { resize } from './resize';
import { rotate } from './rotate';
import { translate } from './translate';

export function screenFrameOf({ selection, viewport }: Editor): ScreenFrame | undefined {
  return selection.frame && new ScreenFrame(selection.frame, viewport);
}

/**
 * What a click here would select: the outermost group, or with Ctrl the element itself. Once
 * something inside a group is selected, clicks stay at that depth.
 */
export function selectableAt(
  editor: Editor,
  { world, device, mod }: Pick<PointerInput, 'world' | 'device' | 'mod'>,
): ViewModel | undefined {
  let view = editor.pick(world, device, ({ locked }) => !locked).hit;
  if (mod) return view;
  const entered = new Set<ViewModel>();
  for (let above = editor.selection.views[0]?.parent; above; above = above.parent) entered.add(above);
  while (view?.parent && !entered.has(view.parent) && !editor.selection.has(view)) view = view.parent;
  return view;
}

/** Decides what a press with the select tool begins. */
export function press(editor: Editor, input: PointerInput): Gesture {
  const { selection } = editor;
  const frame = screenFrameOf(editor);
  const handle = frame?.handleAt(input);
  const target = selectableAt(editor, input);
  const toggle = (view: ViewModel): void =>
    selection.set(
      selection.has(view) ? selection.views.filter((other) => other !== view) : [...selection.views, view],
    );
  const click = (): void => {
    if (!input.shift) selection.set(target ? [target] : []);
    else if (target) toggle(target);
  };

  const before = selection.state;
  // A press that turns out to be the first finger of a pinch must leave the selection as it was.
  const cancel = (): void => selection.restore(before);
  // The selection can be deleted between the press and the drag.
  const ifSelected = (begin: () => Gesture) => () => (selection.size > 0 ? begin() : undefined);

  if (frame && handle) {
    const cursor = frame.cursorOf(handle);
    const drag = ifSelected(() =>
      handle === 'rotate' ? rotate(editor, input) : resize(editor, input, handle, cursor),
    );
    return clickOrDrag(input, { cursor, drag, click: target && click });
  }

  const drag = ifSelected(() => translate(editor, input));
  const isInFrame = frame?.contains(input.point) ?? false;
  if (target && !target.inherits(Flag.selected) && !(isInFrame && isBehindSelection(editor, target))) {
    click();
    return clickOrDrag(input, { drag, cancel });
  }
  if (target || (isInFrame && !input.mod && !(input.shift && selection.size > 1)))
    return clickOrDrag(input, { click, drag });

  click();
  return clickOrDrag(input, { drag: () => ({ ...marquee(editor, input), cancel }), cancel });
}

/** Dragging a selected hollow shape by its inside must not pick up the photo behind it. */
function isBehindSelection({ selection, scene }: Editor, view: ViewModel): boolean {
  scene.rank();
  return selection.size > 1 || view.rank < selection.views[0]!.rank;
}
