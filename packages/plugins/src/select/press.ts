import { clickOrDrag, type Editor, type Gesture, type PointerInput } from '@warpboard/editor';
import { Flag, type ViewModel } from '@warpboard/renderer';
import { gripAt, gripsOf } from './grips';
import { lasso } from '../lasso/lasso';
import { ScreenFrame } from './handles';
import { marquee } from './marquee';
import { resize } from './resize';
import { rotate } from './rotate';
import { translate } from './translate';

/** A lone connector has no box to hold: it is shaped by its ends. */
export function screenFrameOf(editor: Editor): ScreenFrame | undefined {
  const { frame, only } = editor.selection;
  if (!frame || (only && editor.types.isConnector(only.record))) return undefined;
  return new ScreenFrame(frame, editor, gripsOf(editor).some(({ name }) => name === 'connect-top') ? 2 : 1);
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
  const isGroup = ({ record }: ViewModel): boolean => editor.types.of(record)?.isGroup === true;
  while (view?.parent && isGroup(view.parent) && !entered.has(view.parent) && !editor.selection.has(view))
    view = view.parent;
  return view;
}

/** Decides what a press with the select tool begins. */
export function press(editor: Editor, input: PointerInput): Gesture {
  const { selection } = editor;
  const grip = gripAt(editor, input);
  if (grip) return grip.press(input);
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
  // What lies on a lone selected frame can be picked up by itself.
  const isOnFrame =
    !!selection.only && editor.types.of(selection.only.record)?.isFrame === true && target !== selection.only;
  if (
    target &&
    (isOnFrame || !target.inherits(Flag.selected)) &&
    !(isInFrame && isBehindSelection(editor, target))
  ) {
    click();
    return clickOrDrag(input, { drag, cancel });
  }
  if (target || (isInFrame && !input.mod && !(input.shift && selection.size > 1)))
    return clickOrDrag(input, { click, drag });

  click();
  return clickOrDrag(input, {
    drag: () => ({ ...(input.alt ? lasso : marquee)(editor, input), cancel }),
    cancel,
  });
}

/** Dragging a selected hollow shape by its inside must not pick up the photo behind it. */
function isBehindSelection({ selection, scene }: Editor, view: ViewModel): boolean {
  scene.rank();
  return selection.size > 1 || view.rank < selection.views[0]!.rank;
}
