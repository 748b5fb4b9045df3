import type { Editor, Tool } from '@warpboard/editor';

/** Adds a tool, and the action `tool-<name>` that takes it up. */
export function addTool(editor: Editor, label: string, keys: readonly string[], tool: Tool): void {
  editor.input.addTool(tool);
  editor.actions.add('Tools', { id: `tool-${tool.name}`, label, keys, run: () => editor.setTool(tool.name) });
}
