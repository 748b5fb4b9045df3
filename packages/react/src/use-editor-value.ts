import { isDeepEqual } from '@warpboard/document';
import type { Editor } from '@warpboard/editor';
import { useCallback, useRef, useSyncExternalStore } from 'react';
import { useEditor } from './summary';

/** Reads plain data from the editor in each frame, and renders again when that differs. */
export function useEditorValue<Value>(read: (editor: Editor, last?: Value) => Value): Value {
  const editor = useEditor();
  const last = useRef<Value>(undefined as Value);
  const subscribe = useCallback((notify: () => void) => editor.frames.paint.listen(notify), [editor]);
  return useSyncExternalStore(subscribe, () => {
    const value = read(editor, last.current);
    return isDeepEqual(value, last.current) ? last.current : (last.current = value);
  });
}
