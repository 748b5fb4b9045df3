import { useEffect, useState } from 'react';
import { flushSync } from 'react-dom';
import { useEditor } from '../summary';

/** Whether the editor has asked for a panel, and a way to close it. */
export function usePanel(
  name: string,
  whenOpen: 'toggles' | 'stays' = 'stays',
): [isOpen: boolean, close: () => void] {
  const { panelRequested } = useEditor();
  const [isOpen, setOpen] = useState(false);
  useEffect(
    () =>
      panelRequested.listen((requested) => {
        // At once, so that the very next key already goes into the panel's field.
        if (requested === name) flushSync(() => setOpen((open) => !open || whenOpen === 'stays'));
      }),
    [panelRequested, name, whenOpen],
  );
  return [isOpen, () => setOpen(false)];
}
