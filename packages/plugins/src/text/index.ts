import type { ElementRecord } from '@warpboard/document';
import { clickOrDrag, type Plugin } from '@warpboard/editor';
import { rectAround, rectContains, Signal, type Point } from '@warpboard/editor-utils';
import { LINE_HEIGHT, type ViewModel } from '@warpboard/renderer';
import { marqueeMark } from '../select/marquee';
import { addTool } from '../shared/add-tool';
import { styledRecord } from '../style/styled-records';
import { addFormatting } from './formatting';
import { followLinks } from './links';
import { addRefitting } from './refit';
import { Typing } from './typing';

export type { TextField, Typing } from './typing';

declare module '@warpboard/editor' {
  interface EditorCommands {
    /** Tells whoever shows the text field that typing has begun, or with nothing that it has ended. */
    readonly typingChanged: Signal<Typing | undefined>;
    getTyping(): Typing | undefined;
    /**
     * Opens an element for typing, ending any other typing. A text need not be on the board yet. The caret
     * goes to a world point; without one, all the words are selected.
     */
    startTyping(record: ElementRecord, caret?: Point): void;
    /** Opens the caret if a world point is on the words of `target`. Without a target, it starts a text there. */
    typeAt(point: Point, target: ViewModel | undefined): Typing | undefined;
    stopTyping(): void;
  }
}

/** A shorter drag is a click that slipped. */
const MIN_WRAP_PIXELS = 32;

/** The text tool, and typing in a text or a shape's label. */
export const textPlugin: Plugin = (editor) => {
  const typingChanged = new Signal<Typing | undefined>();
  let typing: Typing | undefined;

  const takesWords = (view: ViewModel | undefined): view is ViewModel =>
    !!view && !view.locked && editor.types.of(view.record)?.textBox !== undefined;
  const start = (record: ElementRecord, caret?: Point): Typing => {
    editor.requireEditable();
    stopTyping();
    editor.select([record.id]);
    editor.setTool('typing');
    typingChanged.emit((typing = new Typing(editor, record, caret)));
    return typing;
  };
  /** The first line is centred on the pointer. Without a width, the text grows as it is typed. */
  const startNew = (world: Point, x = world.x, width = 0): Typing => {
    const fontSize = editor.styleForNew('text').props.fontSize as number;
    return start(styledRecord(editor, { type: 'text', x, y: world.y - (fontSize * LINE_HEIGHT) / 2, width }));
  };
  const isOnWords = ({ drawing, world, record }: ViewModel, point: Point): boolean =>
    editor.types.of(record)!.isText === true ||
    drawing.some(
      (primitive) =>
        primitive.kind === 'text' && rectContains(primitive, rectAround([world.applyInverse(point)])),
    );
  const stopTyping = (): void => {
    if (typing) editor.setTool('select');
  };

  editor.provide({
    typingChanged,
    stopTyping,
    startTyping: start,
    getTyping: () => typing,
    typeAt(point, target) {
      if (!target) return startNew(point);
      return takesWords(target) && isOnWords(target, point) ? start(target.record, point) : undefined;
    },
  });
  editor.store.committed.listen(({ origin, changes }) => {
    if (!typing) return;
    if (origin === 'history' || changes.some(({ id, after }) => id === typing!.id && !after)) {
      typing.field = undefined;
      stopTyping();
    }
  });
  addFormatting(editor);
  addRefitting(editor);
  followLinks(editor);

  addTool(editor, 'Text', ['t'], {
    name: 'text',
    draws: 'text',
    cursor: () => 'text',
    enter: () => editor.clearSelection(),
    press(press) {
      let box = rectAround([press.world]);
      return clickOrDrag(press, {
        click() {
          const { hit } = editor.pick(press.world, press.device);
          // A click elsewhere on a shape starts a text of its own there.
          if (!editor.typeAt(press.world, hit)) startNew(press.world);
        },
        drag: () => ({
          move: ({ world }) => void (box = rectAround([press.world, world])),
          end: () =>
            startNew(press.world, box.x, box.width * editor.viewport.zoom < MIN_WRAP_PIXELS ? 0 : box.width),
          marks: () => [marqueeMark(editor, box)],
        }),
      });
    },
  });

  editor.input.addTool({
    name: 'typing',
    // A text without a letter cannot be selected yet, but it can be styled.
    draws: 'text',
    cursor: () => 'default',
    press(press) {
      stopTyping();
      return editor.input.tool?.press(press);
    },
    exit() {
      const finished = typing;
      typing = undefined;
      finished?.finish();
      typingChanged.emit(undefined);
    },
  });

  editor.actions.add('Edit', {
    id: 'edit-text',
    label: 'Edit text',
    keys: ['enter'],
    isEnabled: () => !typing && takesWords(editor.selection.only),
    run: () => start(editor.selection.only!.record),
  });
};
