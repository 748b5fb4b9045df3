import '@fontsource-variable/inter/wght.css';
import './styles/index.css';

export { mountApp } from './app';
export type { Extensions } from './create-editor';
export type { Panels } from './panels/replaceable';
export { useEditor } from './summary';
export { useEditorValue } from './use-editor-value';
export { Whiteboard, type WhiteboardProps } from './whiteboard';
