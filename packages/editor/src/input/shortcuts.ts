import type { KeyInput } from './events';

/** What the punctuation keys of a US keyboard type, without Shift and with it. */
const US_PUNCTUATION: Partial<Record<string, string>> = {
  Minus: '-_',
  Equal: '=+',
  BracketLeft: '[{',
  BracketRight: ']}',
  Backslash: '\\|',
  Semicolon: ';:',
  Quote: `'"`,
  Backquote: '`~',
  Comma: ',<',
  Period: '.>',
  Slash: '/?',
};
const UNTYPED = new Set(['Dead', 'Process', 'Unidentified']);

/**
 * The shortcuts that a key press may mean on any layout, the likeliest first. A key goes by what it
 * types where shortcuts are written with that character, and otherwise by where it is.
 */
export function shortcutsOf({ key, code, letter, altGraph, mod, alt, shift }: KeyInput): string[] {
  const held = `${mod ? 'mod+' : ''}${alt ? 'alt+' : ''}`;
  const pressed = (name: string): string => `${held}${shift ? 'shift+' : ''}${name.toLowerCase()}`;
  if (key === ' ') return [pressed('space')];
  if (/^[a-z]\w*$/i.test(key) && !UNTYPED.has(key)) return [pressed(key)];

  const isSymbol = /^[!-~]$/.test(key);
  const keyLetter = letter ?? (isSymbol ? undefined : /^Key([A-Z])$/.exec(code)?.[1]);
  const place = keyLetter ?? /^Digit(\d)$/.exec(code)?.[1];
  const byPlace = place ? [pressed(place)] : [];
  if (altGraph) return [...(isSymbol ? [key] : []), ...(alt && !mod ? byPlace : [])];

  const [plain, shifted] = US_PUNCTUATION[code] ?? '';
  const asOnUs =
    plain && shifted ? [pressed(plain), ...(shift ? [pressed(shifted), held + shifted] : [])] : [];
  if (!isSymbol) return [...byPlace, ...asOnUs, ...(key === 'Process' ? [pressed(code)] : [])];
  // Ctrl+Alt stands in for AltGr, and many layouts need Shift for what others type without it.
  const typed = [held + key, ...(mod && alt ? [key] : [])];
  if (keyLetter) return [...byPlace, ...typed];
  return [pressed(key), ...byPlace, ...typed, ...(held ? asOnUs : [])];
}
