export const isApple = (): boolean => /Mac|iPhone|iPad|iPod/.test(navigator.platform);

const ARROWS = { arrowleft: '←', arrowright: '→', arrowup: '↑', arrowdown: '↓' };
const APPLE_KEYS: Partial<Record<string, string>> = {
  ...ARROWS,
  mod: '⌘',
  alt: '⌥',
  shift: '⇧',
  delete: '⌫',
  enter: '↩',
};
const OTHER_KEYS: Partial<Record<string, string>> = { ...ARROWS, mod: 'Ctrl', delete: 'Del', escape: 'Esc' };

/** An action's shortcut as this keyboard labels it. */
export function shortcutLabel(shortcut: string): string {
  const names = isApple() ? APPLE_KEYS : OTHER_KEYS;
  const parts = shortcut.split(/\+(?=.)/);
  // Apple writes Cmd last of the modifiers.
  if (isApple() && parts[0] === 'mod') parts.splice(-1, 0, parts.shift()!);
  const keys = parts.map((key) => names[key] ?? key[0]!.toUpperCase() + key.slice(1));
  return keys.join(isApple() ? '' : ' ');
}
