import { isDeepEqual } from '@warpboard/document';
import type { LiveSession } from '@warpboard/plugins/live';
import { useCallback, useEffect, useState, useSyncExternalStore } from 'react';
import { useEditor } from '../summary';

/** The board's session, which a new link replaces. */
export function useSession(): LiveSession | undefined {
  const editor = useEditor();
  return useSyncExternalStore(
    useCallback((listener) => editor.frames.paint.listen(listener), [editor]),
    () => editor.live,
  );
}

/** Something of the session, read again when that or its people change. `read` must be the same function each time. */
export function useLive<Value>(live: LiveSession, read: (live: LiveSession) => Value): Value {
  const [value, setValue] = useState(() => read(live));
  useEffect(() => {
    let last: Value | undefined;
    const update = (): void => {
      const next = read(live);
      if (!isDeepEqual(next, last)) setValue((last = next));
    };
    update();
    const stops = [live.changed.listen(update), live.people.changed.listen(update)];
    return () => stops.forEach((stop) => stop());
  }, [live, read]);
  return value;
}

export const readPeople = ({ people }: LiveSession) => ({
  followed: people.followed,
  others: [...people.others.values()].map(({ key, name, color, canEdit }) => ({ key, name, color, canEdit })),
});
