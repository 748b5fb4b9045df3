import type { Action, KeyInput, Plugin } from '@warpboard/editor';
import { Signal } from '@warpboard/editor-utils';
import { ANGLE_STEP } from '../shared/angle-steps';
import { arrowStep } from '../shared/arrow-keys';
import { announceChanges } from './announce';
import { placeWithTool } from './place';
import { ReadingOrder } from './reading-order';
import { growSelection, turnSelection } from './reshape';
import { Walk } from './walk';

declare module '@warpboard/editor' {
  interface EditorCommands {
    /** Sentences for a screen reader. */
    readonly announced: Signal<string>;
  }
}

const PAN_PIXELS = 40;
const GROW_PIXELS = 10;

/** Doing without a pointer, and without the screen. */
export const keyboardPlugin: Plugin = (editor) => {
  const { input, selection, actions } = editor;
  const order = new ReadingOrder(editor);
  const walk = new Walk(editor, order);
  editor.provide({ announced: new Signal() });
  announceChanges(editor, order, walk);

  /** Modes such as cropping and typing are tools too, but have no action and use the keys themselves. */
  const hasPlainTool = (): boolean =>
    !input.gesture && (editor.isReadOnly || actions.has(`tool-${input.tool?.name}`));
  const canPlace = (): boolean => hasPlainTool() && input.tool?.draws !== undefined;
  const canReshape = (): boolean => selection.size > 0 && input.tool?.name === 'select';

  const place = (key: KeyInput): boolean => {
    if (key.key !== 'Enter' || key.mod || key.alt || key.shift || !canPlace()) return false;
    if (!input.tool?.keyDown?.(key)) placeWithTool(editor);
    return true;
  };
  const pan = (key: KeyInput): boolean => {
    const step = arrowStep(key);
    if (!step || !hasPlainTool() || canReshape()) return false;
    editor.viewport.translate(-step.x * PAN_PIXELS, -step.y * PAN_PIXELS);
    return true;
  };
  input.handlers.push({ keyDown: place }, { keyDown: pan });

  const step = (by: 1 | -1) => ({
    leavesKeysToBrowser: true,
    isEnabled: () => walk.canStep,
    run: () => walk.step(by),
  });
  const grow = (x: number, y: number): Pick<Action, 'isEnabled' | 'run'> => ({
    isEnabled: canReshape,
    run: () => growSelection(editor, { x: x * GROW_PIXELS, y: y * GROW_PIXELS }),
  });
  const turn = (steps: number): Pick<Action, 'isEnabled' | 'run'> => ({
    isEnabled: canReshape,
    run: () => turnSelection(editor, steps * ANGLE_STEP),
  });
  actions.add(
    'Without a pointer',
    { id: 'select-next', label: 'Next element', keys: ['tab'], ...step(1) },
    { id: 'select-previous', label: 'Previous element', keys: ['shift+tab'], ...step(-1) },
    {
      id: 'select-inside',
      label: 'Step into',
      keys: ['mod+shift+arrowdown', 'enter'],
      isEnabled: () => walk.canStep && !!walk.current?.children.length,
      run: () => walk.stepIn(),
    },
    {
      id: 'select-outside',
      label: 'Step out',
      keys: ['mod+shift+arrowup', 'shift+enter'],
      isEnabled: () => walk.canStep && !!walk.current?.parent,
      run: () => walk.stepOut(),
    },
    {
      id: 'keep-selected',
      label: 'Keep selected',
      keys: ['shift+space'],
      isEnabled: canReshape,
      run() {
        const isKept = walk.toggleKept() === 'kept';
        editor.announced.emit(editor.translate(isKept ? 'Stays selected as you move on' : 'No longer kept'));
      },
    },
    {
      id: 'place',
      label: 'Place with the tool',
      keys: ['enter'],
      leavesKeysToBrowser: true,
      isEnabled: canPlace,
      run: () => placeWithTool(editor),
    },
    { id: 'grow-wider', label: 'Wider', keys: ['mod+arrowright'], ...grow(1, 0) },
    { id: 'grow-narrower', label: 'Narrower', keys: ['mod+arrowleft'], ...grow(-1, 0) },
    { id: 'grow-taller', label: 'Taller', keys: ['mod+arrowdown'], ...grow(0, 1) },
    { id: 'grow-shorter', label: 'Shorter', keys: ['mod+arrowup'], ...grow(0, -1) },
    { id: 'rotate-right', label: 'Rotate right', keys: ['>'], ...turn(1) },
    { id: 'rotate-left', label: 'Rotate left', keys: ['<'], ...turn(-1) },
    {
      id: 'focus-style',
      label: 'Go to the style panel',
      keys: ['mod+enter', 'f6'],
      isEnabled: () => selection.size > 0 || input.tool?.draws !== undefined,
      run: () => editor.panelRequested.emit('style'),
    },
  );
};
