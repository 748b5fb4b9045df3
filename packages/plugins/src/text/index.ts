import type { ElementRecord } from '@warpboard/document';
import { clickOrDrag, type Plugin, type PointerInput } from '@warpboard/editor';
import { rectAround, rectContains, Signal } from '@warpboard/editor-utils';
import { LINE_HEIGHT, type ViewModel } from '@warpboard/renderer';
import { addTool } from '../add-tool';
import { styledRecord } from '../draw/drafting';
import { marqueeMark } from '../select/marquee';
import { Typing } from './typing';

export type { Typing };

declare module '@warpboard/editor' {
  interface EditorCommands {
    /** Tells whoever shows the text field that typing has begun, or with nothing that it has ended. */
    readonly typingChanged: Signal<Typing | undefined>;
    /** Opens the caret in an element, ending any other typing. A text need not be on the board yet. */
    startTyping(record: ElementRecord): void;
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
  const start = (record: ElementRecord): void => {
    stopTyping();
    editor.select([record.id]);
    editor.setTool('typing');
    typingChanged.emit((typing = new Typing(editor, record)));
  };
  /** The first line is centred on the pointer. Without a width, the text grows as it is typed. */
  const startNew = ({ world }: PointerInput, x = world.x, width = 0): void => {
    const fontSize = editor.styleForNew('text').props.fontSize as number;
    start(styledRecord(editor, { type: 'text', x, y: world.y - (fontSize * LINE_HEIGHT) / 2, width }));
  };
  /** A click elsewhere on a shape starts a text of its own there. */
  const isOnWords = ({ drawing, world, record }: ViewModel, press: PointerInput): boolean =>
    editor.types.of(record)!.isText === true ||
    drawing.some(
      (primitive) =>
        primitive.kind === 'text' && rectContains(primitive, rectAround([world.applyInverse(press.world)])),
    );
  const stopTyping = (): void => {
    if (typing) editor.setTool('select');
  };

  editor.provide({ typingChanged, stopTyping, startTyping: start });
  editor.store.committed.listen(({ origin }) => {
    if (origin === 'history') stopTyping();
  });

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
          if (takesWords(hit) && isOnWords(hit, press)) start(hit.record);
          else startNew(press);
        },
        drag: () => ({
          move: ({ world }) => void (box = rectAround([press.world, world])),
          end: () =>
            startNew(press, box.x, box.width * editor.viewport.zoom < MIN_WRAP_PIXELS ? 0 : box.width),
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
