import { expect, test } from 'vitest';
import { Actions } from '../actions';

const SHORTCUTS =
  'a q w r v z 1 [ ] - + > ? delete mod+a mod+z mod+0 mod+/ mod+[ mod+] mod++ shift+0 shift+1 shift+v shift+space alt+a alt+h alt+e alt+] mod+alt+v mod+shift+}';
const actions = new Actions();
for (const id of SHORTCUTS.split(' ')) actions.add('All', { id, label: id, keys: [id], run() {} });

// Layout, modifiers, key, code, the letter that keyCode gives, and what the press means.
test.each([
  ['US', 'shift', '!', 'Digit1', '', 'shift+1'],
  ['US', 'shift', '?', 'Slash', '', '?'],
  ['US', 'shift', ' ', 'Space', '', 'shift+space'],
  ['US', 'mod shift', '}', 'BracketRight', '', 'mod+shift+}'],
  ['US', 'shift', 'R', 'KeyR', 'R', undefined],
  ['US with Caps Lock', '', 'R', 'KeyR', 'R', 'r'],
  ['AZERTY', 'mod', 'a', 'KeyQ', 'A', 'mod+a'],
  ['AZERTY', 'mod', 'z', 'KeyW', 'Z', 'mod+z'],
  ['AZERTY', '', '&', 'Digit1', '', '1'],
  ['AZERTY', 'shift', '1', 'Digit1', '', 'shift+1'],
  ['AZERTY', 'mod', 'à', 'Digit0', '', 'mod+0'],
  ['AZERTY', '', '-', 'Digit6', '', '-'],
  ['AZERTY', 'shift', '?', 'KeyM', '', '?'],
  ['AZERTY', 'mod shift', '/', 'Period', '', 'mod+/'],
  ['AZERTY', 'mod', 'Dead', 'BracketLeft', '', 'mod+['],
  ['AZERTY', 'mod', '$', 'BracketRight', '', 'mod+]'],
  ['AZERTY on Linux', 'altGraph', '[', 'Digit5', '', '['],
  ['AZERTY on Windows', 'altGraph mod alt', ']', 'Minus', '', ']'],
  ['AZERTY with Ctrl+Alt for AltGr', 'mod alt', '[', 'Digit5', '', '['],
  ['QWERTZ', 'mod', 'z', 'KeyY', 'Z', 'mod+z'],
  ['QWERTZ', 'shift', '=', 'Digit0', '', 'shift+0'],
  ['QWERTZ', 'mod shift', '/', 'Digit7', '', 'mod+/'],
  ['QWERTZ', 'mod', '+', 'BracketRight', '', 'mod++'],
  ['QWERTZ', 'shift', '>', 'IntlBackslash', '', '>'],
  ['QWERTZ', 'altGraph', '@', 'KeyQ', 'Q', undefined],
  ['Czech', 'altGraph mod alt', '@', 'KeyV', 'V', undefined],
  ['Dvorak', '', 'r', 'KeyO', 'R', 'r'],
  ['Dvorak', '', '[', 'Minus', '', '['],
  ['Dvorak', 'mod', ';', 'KeyZ', '', undefined],
  ['Dvorak', '', '/', 'BracketLeft', '', undefined],
  ['Russian', 'mod', 'я', 'KeyZ', 'Z', 'mod+z'],
  ['Russian', '', 'ъ', 'BracketRight', '', ']'],
  ['Russian', 'shift', 'Ю', 'Period', '', '>'],
  ['Russian', 'mod', '.', 'Slash', '', 'mod+/'],
  ['Greek', '', 'ρ', 'KeyR', 'R', 'r'],
  ['Greek', '', ';', 'KeyQ', 'Q', 'q'],
  ['Arabic', 'mod', 'ش', 'KeyA', 'A', 'mod+a'],
  ['Arabic', 'shift', '{', 'KeyV', 'V', 'shift+v'],
  ['Arabic', 'shift', '؟', 'Slash', '', '?'],
  ['Hebrew', '', 'ה', 'KeyV', 'V', 'v'],
  ['Hebrew', '', "'", 'KeyW', 'W', 'w'],
  ['Chinese IME', '', 'Process', 'KeyR', '', 'r'],
  ['Chinese IME', '', 'Process', 'BracketLeft', '', '['],
  ['Chinese IME', '', 'Process', 'Delete', '', 'delete'],
  ['Mac', 'alt', 'å', 'KeyA', 'A', 'alt+a'],
  ['Mac', 'alt', 'Dead', 'KeyE', '', 'alt+e'],
  ['Mac', 'alt', '‘', 'BracketRight', '', 'alt+]'],
  ['Mac', 'mod alt', '√', 'KeyV', 'V', 'mod+alt+v'],
  ['Mac AZERTY', 'alt', 'æ', 'KeyQ', 'A', 'alt+a'],
  ['Mac Dvorak', 'alt', '˙', 'KeyJ', 'H', 'alt+h'],
  ['Mac QWERTZ', 'altGraph alt', ']', 'Digit6', '', ']'],
])('%s: %s %s at %s', (_layout, held, key, code, letter, meaning) => {
  const modifiers = Object.fromEntries(held.split(' ').map((name) => [name, true]));
  expect(actions.find({ key, code, letter: letter || undefined, ...modifiers })?.id).toBe(meaning);
});
