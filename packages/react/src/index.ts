import '@fontsource-variable/inter/wght.css';
import './styles/index.css';

export { createEditor } from './create-editor';
export { Whiteboard, type WhiteboardProps } from './whiteboard';
