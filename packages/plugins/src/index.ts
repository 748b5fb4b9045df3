import { drawPlugin } from './draw';
import { editPlugin } from './edit';
import { groupPlugin } from './group';
import { imagesPlugin } from './images';
import { selectPlugin } from './select';
import { stylePlugin } from './style';
import { textPlugin } from './text';
import { viewportPlugin } from './viewport';
import { warpPlugin } from './warp';

export const defaultPlugins = [
  viewportPlugin,
  selectPlugin,
  editPlugin,
  groupPlugin,
  stylePlugin,
  drawPlugin,
  textPlugin,
  imagesPlugin,
  warpPlugin,
];

export { autosave } from './autosave';
export type { SharedStyle, Style } from './style';
export type { Typing } from './text';
export type { WarpState } from './warp';
