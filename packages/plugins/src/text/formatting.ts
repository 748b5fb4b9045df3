import {
  formatOf,
  formatted,
  paragraphsOf,
  TEXT_TOGGLES,
  toPlainText,
  type FormatChange,
  type RichText,
  type TextFormat,
  type TextToggle,
} from '@warpboard/document';
import type { Editor } from '@warpboard/editor';
import { directionOf, type ViewModel } from '@warpboard/renderer';

declare module '@warpboard/editor' {
  interface EditorCommands {
    /** Of the characters selected while typing, or else of all the words in the selected elements. */
    getTextFormat(): (TextFormat & { readonly isRtl: boolean }) | undefined;
    /** Changes those same words. */
    formatText(change: FormatChange): void;
  }
}

const TOGGLES: Record<TextToggle, { label: string; keys: string[] }> = {
  bold: { label: 'Bold', keys: ['mod+b'] },
  italic: { label: 'Italic', keys: ['mod+i'] },
  strike: { label: 'Strike through', keys: ['mod+shift+x'] },
  bullets: { label: 'Bullet list', keys: ['mod+shift+8'] },
};

const wordsOf = ({ record }: ViewModel): RichText => record.props.text as RichText;
const runsLeft = (text: RichText): boolean => directionOf(toPlainText(text).split('\n', 1)[0]!).isRtl;

/** Bold, italic, strike-through, lists and links. */
export function addFormatting(editor: Editor): void {
  const { selection } = editor;
  // Both are asked for in every frame, and the selection may be huge.
  let cached: { views?: ViewModel[]; format?: ReturnType<Editor['getTextFormat']> } = {};
  selection.changed.listen(() => (cached = {}));
  editor.store.committed.listen(() => (cached = {}));

  const wordedViews = (): ViewModel[] => {
    if (cached.views) return cached.views;
    const views: ViewModel[] = [];
    const collect = (view: ViewModel): void => {
      if (view.record.props.text && !view.locked && editor.types.of(view.record)?.textBox) views.push(view);
      // What lies in a frame is not styled with it.
      if (!view.hasInk) view.children.forEach(collect);
    };
    selection.views.forEach(collect);
    return (cached.views = views);
  };
  const field = () => editor.getTyping()?.field;
  const hasWords = (): boolean => field() !== undefined || wordedViews().length > 0;

  editor.provide({
    getTextFormat() {
      const typing = editor.getTyping();
      if (typing?.field) return { ...typing.field.getFormat(), isRtl: runsLeft(typing.text) };
      const views = wordedViews();
      if (views.length === 0) return undefined;
      return (cached.format ??= {
        ...formatOf(views.flatMap((view) => paragraphsOf(wordsOf(view)))),
        isRtl: views.every((view) => runsLeft(wordsOf(view))),
      });
    },
    formatText(change) {
      if (field()) field()!.format(change);
      else
        editor.updateElements(
          wordedViews().map((view) => ({ id: view.id, props: { text: formatted(wordsOf(view), change) } })),
        );
    },
  });

  editor.actions.add(
    'Text',
    ...TEXT_TOGGLES.map((toggle) => ({
      id: `text-${toggle}`,
      ...TOGGLES[toggle],
      isEnabled: hasWords,
      run: () => editor.formatText({ [toggle]: !editor.getTextFormat()![toggle] }),
    })),
    {
      id: 'text-link',
      label: 'Link',
      keys: ['mod+k'],
      // With anything else selected, the key opens the command palette.
      isEnabled: () => field() !== undefined || (selection.size === 1 && wordedViews().length === 1),
      run: () => editor.panelRequested.emit('link'),
    },
  );
}
