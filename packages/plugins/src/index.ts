import { arrangePlugin } from './arrange';
import { arrowsPlugin } from './arrows';
import { clipboardPlugin } from './clipboard';
import { cropPlugin } from './crop';
import { drawPlugin } from './draw';
import { editPlugin } from './edit';
import { erasePlugin } from './erase';
import { exportPlugin } from './export';
import { filesPlugin } from './files';
import { findPlugin } from './find';
import { framesPlugin } from './frames';
import { groupPlugin } from './group';
import { imagesPlugin } from './images';
import { importPlugin } from './import';
import { keyboardPlugin } from './keyboard';
import { languagePlugin } from './language';
import { laserPlugin } from './laser';
import { lassoPlugin } from './lasso';
import { libraryPlugin } from './library';
import { linePointsPlugin } from './line-points';
import { lockPlugin } from './lock';
import { menusPlugin } from './menus';
import { notesPlugin } from './notes';
import { picturePlugin } from './picture';
import { readOnlyPlugin } from './read-only';
import { selectPlugin } from './select';
import { settingsPlugin } from './settings';
import { snappingPlugin } from './snapping';
import { stickersPlugin } from './stickers';
import { stylePlugin } from './style';
import { textPlugin } from './text';
import { tiltPlugin } from './tilt';
import { viewportPlugin } from './viewport';
import { warpPlugin } from './warp';

export const defaultPlugins = [
  viewportPlugin,
  selectPlugin,
  lassoPlugin,
  snappingPlugin,
  menusPlugin,
  editPlugin,
  clipboardPlugin,
  groupPlugin,
  arrangePlugin,
  lockPlugin,
  stylePlugin,
  drawPlugin,
  linePointsPlugin,
  arrowsPlugin,
  erasePlugin,
  laserPlugin,
  textPlugin,
  notesPlugin,
  framesPlugin,
  imagesPlugin,
  picturePlugin,
  warpPlugin,
  cropPlugin,
  tiltPlugin,
  stickersPlugin,
  filesPlugin,
  importPlugin,
  libraryPlugin,
  exportPlugin,
  findPlugin,
  keyboardPlugin,
  settingsPlugin,
  readOnlyPlugin,
  languagePlugin,
];

export * from './autosave';
export { boardsPlugin, type BoardSwitch } from './boards';
export type { SlideState } from './frames';
export type { Translate } from './language';
export * from './live';
export type { PictureState } from './picture';
export type { Sticker } from './sticker-catalogue';
export type { SharedStyle, Style } from './style';
export type { TextField, Typing } from './text';
export type { TiltState } from './tilt';
export type { WarpState } from './warp';

/** The catalogue is large, and is fetched when the picker first opens. */
export const loadStickerCatalogue = () => import('./sticker-catalogue');

export { shapeTool } from './draw';
export { fill, fillFrom, type BoardSource } from './files/fill';
export { OPENABLE_EXTENSIONS } from './import';
export type { StoredItem } from './library';
export { addTool } from './shared/add-tool';
export const loadThumbnails = () => import('./library/thumbnails');
