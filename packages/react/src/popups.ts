// What shows only once the board is being used. With its libraries, it is a sixth of what the app would start with.
export { CommandPalette } from './menus/command-palette';
export { ContextMenu } from './menus/context-menu';
export { MainMenu } from './menus/main-menu';
export { ShortcutSheet } from './menus/shortcut-sheet';
export { ElementActions } from './panels/element-actions';
export { StickerPicker } from './panels/sticker-picker';
export { StylePanel } from './panels/style-panel';
