import type { Id } from '@warpboard/document';
import type { Plugin } from '@warpboard/editor';
import { wordsOf } from './words';

declare module '@warpboard/editor' {
  interface EditorCommands {
    /** The elements whose words or alt text hold the query, whatever its case, accents and line breaks. Top first. */
    findText(query: string): Id[];
  }
}

/** Only the accents of Latin, Greek and Cyrillic are dropped: in other scripts, marks make another word. */
const folded = (text: string): string =>
  text
    .normalize('NFKD')
    .replace(/[\u0300-\u036f]/g, '')
    .toLowerCase()
    .replace(/\s+/g, ' ');

export const findPlugin: Plugin = (editor) => {
  const foldedTexts = new WeakMap<object, string>();
  editor.provide({
    findText(query) {
      const wanted = folded(query).trim();
      const ids: Id[] = [];
      for (const { id, props } of wanted ? editor.store.all() : []) {
        if (!props.text && !props.alt) continue;
        if (!foldedTexts.has(props)) foldedTexts.set(props, folded(wordsOf(props) ?? ''));
        if (foldedTexts.get(props)!.includes(wanted)) ids.push(id);
      }
      const shown = editor.viewsOf(ids).filter((view) => !view.hidden);
      return shown.sort((a, b) => a.minY - b.minY || a.minX - b.minX).map(({ id }) => id);
    },
  });
  editor.actions.add('View', {
    id: 'find',
    label: 'Find text',
    keys: ['mod+f'],
    run: () => editor.panelRequested.emit('find'),
  });
};
