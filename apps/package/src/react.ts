export { mountApp, useEditor, useEditorValue, Whiteboard } from '@warpboard/react';
export type { Extensions, Panels, WhiteboardProps } from '@warpboard/react';
