export { createEditor, type NodeEditorOptions } from '@warpboard/node';
