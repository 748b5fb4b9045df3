import { isDeepEqual } from '@warpboard/document';
import type { Editor } from '@warpboard/editor';
import { useEffect, useState } from 'react';
import { useEditor } from '../summary';

/** For what one panel alone shows, and only while it is open. `read` must be the same function each time. */
export function useEachFrame<Value>(read: (editor: Editor, last?: Value) => Value): Value {
  const editor = useEditor();
  const [value, setValue] = useState(() => read(editor));
  useEffect(() => {
    let last: Value | undefined;
    let isFirst = true;
    const update = (): void => {
      const next = read(editor, last);
      if (isFirst || !isDeepEqual(next, last)) setValue((last = next));
      isFirst = false;
    };
    editor.frames.invalidate();
    return editor.frames.paint.listen(update);
  }, [editor, read]);
  return value;
}
