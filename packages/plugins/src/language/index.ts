import type { Plugin } from '@warpboard/editor';
import { createTranslator, type Translate } from './translator';

export type { Translate };

declare module '@warpboard/editor' {
  interface EditorCommands {
    /** Puts the interface's English into the chosen language. It is a new function whenever that changes. */
    readonly translate: Translate;
  }
}

const asItIs: Translate = (english) => english;

/** Follows the language preference. Chinese is fetched when it is first wanted. */
export const languagePlugin: Plugin = (editor) => {
  const { preferences, frames } = editor;
  let chinese: Translate | undefined;
  let isLoading = false;

  const load = async (): Promise<void> => {
    isLoading = true;
    try {
      chinese = createTranslator((await import('./zh-cn')).chinese);
      follow();
    } catch {
      editor.notices.emit({
        kind: 'error',
        text: 'Chinese could not be loaded. Check the connection, then reload.',
      });
    }
    isLoading = false;
  };
  const follow = (): void => {
    const wantsChinese = preferences.language === 'zh-CN';
    if (wantsChinese && !chinese && !isLoading) void load();
    editor.provide({ translate: (wantsChinese && chinese) || asItIs });
    frames.invalidate();
  };

  editor.provide({ translate: asItIs });
  preferences.changed.listen(follow);
  frames.track(() => isLoading);
};
