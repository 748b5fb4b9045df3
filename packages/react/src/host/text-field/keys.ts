import type { Editor } from '@warpboard/editor';
import { keyOf } from '../dom-input';

/** Safari ends a composition before it reports the key that ended it, which then has only this code. */
const IME_KEY_CODE = 229;

/** The keys in a field that are the board's. Returns whether the key was used. */
export function takeTypingKey(editor: Editor, event: KeyboardEvent): boolean {
  if (event.isComposing || event.keyCode === IME_KEY_CODE) return false;
  const { actions } = editor;
  const input = keyOf(event);
  const { key, mod, alt, shift } = input;
  const action = mod && !alt ? actions.find(input) : undefined;
  if (action && actions.sections.get('Text')?.includes(action)) actions.run(action.id);
  else if (key === 'Tab' && !mod && !alt) {
    if (!shift && actions.isEnabled('next-note')) actions.run('next-note');
    else editor.stopTyping();
  } else if (key === 'Escape' || (key === 'Enter' && mod)) editor.stopTyping();
  else return false;
  return true;
}
