import type { Mark, Placement, Plugin } from '@warpboard/editor';
import { Signal, type Point } from '@warpboard/editor-utils';
import { Flag } from '@warpboard/renderer';
import { addTool } from '../shared/add-tool';
import { flipSelection } from './flip';
import { gripAt, gripsOf, type GripSource } from './grips';
import { frameMarks, outlineMarks, selectionOutlines } from './marks';
import { placeSelection, selectionPlacement } from './placing';
import { press, screenFrameOf, selectableAt } from './press';

declare module '@warpboard/editor' {
  interface EditorCommands {
    /** A single element's position, size, rotation and skew, or those of the box round several. */
    getSelectionPlacement(): Placement | undefined;
    placeSelection(changes: Partial<Placement>): void;
    /** Selects what a context menu opened at a world point should be about. */
    selectForMenu(point: Point): void;
    /** The selection has been put down somewhere new. Commits with this merge key join that undo step. */
    readonly dropped: Signal<object>;
    /** Each may put handles of its own on a lone selected element. */
    readonly gripSources: GripSource[];
  }
}

/** The select tool: click, marquee, move, resize and rotate. */
export const selectPlugin: Plugin = (editor) => {
  const { selection } = editor;
  editor.provide({
    dropped: new Signal(),
    gripSources: [],
    selectForMenu(world) {
      const target = selectableAt(editor, { world, device: 'mouse', mod: false });
      const isInFrame = screenFrameOf(editor)?.contains(editor.viewport.getGlobalPoint(world));
      editor.setTool('select');
      if (!target?.inherits(Flag.selected) && !(isInFrame && (!target || selection.size > 1)))
        selection.set(target ? [target] : []);
    },
    getSelectionPlacement: () => selectionPlacement(editor),
    placeSelection: (changes) => placeSelection(editor, changes),
  });
  addTool(editor, 'Select', ['v'], {
    name: 'select',
    press: (input) => press(editor, input),
    doubleClick(input) {
      const grip = gripAt(editor, input);
      if (grip?.doubleClick) grip.doubleClick();
      else editor.zoomToPointed(input);
    },
    handles: () => [
      ...(screenFrameOf(editor)?.handles ?? []),
      ...gripsOf(editor).map(({ name, x, y }) => ({ name, x, y })),
    ],
    cursor(pointer) {
      if (pointer && gripAt(editor, pointer)) return 'pointer';
      const frame = pointer && screenFrameOf(editor);
      const handle = frame?.handleAt(pointer!);
      if (handle) return frame!.cursorOf(handle);
      return frame?.contains(pointer!.point) ? 'move' : 'default';
    },
    marks(pointer) {
      const [frame, grip] = [screenFrameOf(editor), pointer && gripAt(editor, pointer)];
      const hovered =
        pointer && !grip && !frame?.handleAt(pointer) ? selectableAt(editor, pointer) : undefined;
      return [
        ...(hovered && !selection.has(hovered) ? outlineMarks(editor, hovered) : []),
        ...selectionOutlines(editor),
        ...(frame ? frameMarks(frame) : []),
        ...gripsOf(editor).map(({ style, x, y, name }): Mark => ({
          style: name === grip?.name ? 'chosen-knob' : style,
          x,
          y,
        })),
        ...(grip?.hint?.() ?? []),
      ];
    },
  });

  editor.actions.add(
    'Edit',
    {
      id: 'select-all',
      label: 'Select all',
      keys: ['mod+a'],
      isEnabled: () => editor.store.size > 0,
      run() {
        editor.setTool('select');
        selection.set(editor.scene.roots.filter((view) => !view.hidden && !view.locked));
      },
    },
    {
      id: 'flip-horizontal',
      label: 'Flip horizontally',
      keys: ['shift+h'],
      isEnabled: () => selection.size > 0,
      run: () => flipSelection(editor, 'horizontal'),
    },
    {
      id: 'flip-vertical',
      label: 'Flip vertically',
      keys: ['shift+v'],
      isEnabled: () => selection.size > 0,
      run: () => flipSelection(editor, 'vertical'),
    },
    {
      id: 'select-none',
      label: 'Select none',
      keys: ['escape'],
      isEnabled: () => selection.size > 0,
      run: () => editor.clearSelection(),
    },
  );
};
