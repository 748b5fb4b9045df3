import { clickOrDrag, type Plugin } from '@warpboard/editor';
import { selectionOutlines } from '../select/marks';
import { selectableAt } from '../select/press';
import { pan } from '../viewport/pan';

const TOOLS = new Set(['hand', 'laser', 'slides']);
/** Whatever is not listed is off, so that a new action is safe until someone says that it only looks. */
const SECTIONS = ['View', 'Settings', 'Slides'];
const ACTIONS =
  /^(tool-(select|hand|laser)|select-(all|none|next|previous|inside|outside)|copy(-as-png)?|export|save-file(-as)?|boards|new-board|demo-board|tour|share)$/;

/** What is left of the tools and actions while `editor.isReadOnly` is set. */
export const readOnlyPlugin: Plugin = (editor) => {
  const { actions, input, selection } = editor;
  const isInSection = (id: string): boolean =>
    SECTIONS.some((section) => actions.sections.get(section)?.some((action) => action.id === id));

  actions.permits = (id) => !editor.isReadOnly || ACTIONS.test(id) || isInSection(id);
  input.substitute = (name) => (editor.isReadOnly && !TOOLS.has(name) ? 'look' : name);

  // It selects too, for copying and exporting.
  input.addTool({
    name: 'look',
    cursor: () => 'default',
    marks: () => selectionOutlines(editor),
    doubleClick: (click) => editor.zoomToPointed(click),
    press: (press) =>
      clickOrDrag(press, {
        drag: () => pan(editor, press),
        click() {
          const target = selectableAt(editor, press);
          selection.set([...(press.shift ? selection.views : []), ...(target ? [target] : [])]);
        },
      }),
  });
};
