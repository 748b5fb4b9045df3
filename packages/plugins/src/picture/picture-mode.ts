import type { Editor, Handle, PointerInput, Tool } from '@warpboard/editor';
import { distance } from '@warpboard/editor-utils';
import type { ViewModel } from '@warpboard/renderer';

const REACH = { mouse: 10, pen: 12, touch: 22 };

interface PictureMode extends Tool {
  readonly label: string;
  readonly keys: readonly string[];
  readonly suits: (view: ViewModel | undefined) => boolean;
}

/**
 * Adds a tool that works on the one selected picture, with the actions `<name>` and `<name>-done`.
 * A press that it has no use for ends it, and goes on to the select tool. Returns whether it is on.
 */
export function addPictureMode(editor: Editor, { label, keys, suits, ...tool }: PictureMode): () => boolean {
  const { input, selection, actions } = editor;
  const isOn = (): boolean => input.tool?.name === tool.name;
  const leave = (): void => editor.setTool('select');
  let subject: ViewModel | undefined;

  input.addTool({
    ...tool,
    enter() {
      subject = selection.only;
      if (!suits(subject)) return leave();
      tool.enter?.();
    },
    press(press) {
      const gesture = tool.press(press);
      if (gesture) return gesture;
      leave();
      return input.tool?.press(press);
    },
  });
  const leaveIfUnsuited = (): void => {
    if (isOn() && (selection.only !== subject || !suits(subject))) leave();
  };
  selection.changed.listen(leaveIfUnsuited);
  editor.store.committed.listen(leaveIfUnsuited);

  actions.add(
    'Pictures',
    {
      id: tool.name,
      label,
      keys,
      isEnabled: () => !isOn() && suits(selection.only),
      run: () => editor.setTool(tool.name),
    },
    { id: `${tool.name}-done`, label: 'Done', keys: ['enter'], isEnabled: isOn, run: leave },
  );
  return isOn;
}

/** The index of the nearest handle within reach, or -1. */
export function nearestHandle(handles: readonly Handle[], { point, device }: PointerInput): number {
  const gaps = handles.map((handle) => distance(handle, point));
  const least = Math.min(...gaps);
  return least <= REACH[device] ? gaps.indexOf(least) : -1;
}
