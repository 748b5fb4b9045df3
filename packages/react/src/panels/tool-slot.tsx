import { Plus, type LucideIcon } from 'lucide-react';
import {
  useEffect,
  useRef,
  useState,
  type CSSProperties,
  type KeyboardEvent,
  type MouseEvent,
  type ReactNode,
} from 'react';
import { flushSync } from 'react-dom';
import { stepFocus } from '../controls/bar';
import { ActionButton, Button } from '../controls/button';
import { focusBoard } from '../controls/focus-board';
import { useEditor, useSummary, useTranslate } from '../summary';

const MAX_COLUMNS = 5;
/** Modes that are entered from a tool light up that tool's button. */
const SHOWN_AS: Partial<Record<string, string>> = {
  look: 'select',
  typing: 'text',
  warp: 'select',
  crop: 'select',
  tilt: 'select',
};

interface ToolSlotProps {
  /** Of the flyout, where there are several tools. */
  readonly name?: string;
  /** Icons by action id. */
  readonly tools: Readonly<Record<string, LucideIcon>>;
  /** A click takes up the last choice and opens the flyout; or opens it if that is taken up already; or only opens it. */
  readonly opens?: 'always' | 'when-current' | 'only';
}

/** One place in the toolbar. It shows the tool last chosen of its own, and the others in a flyout. */
export function ToolSlot({ name = '', tools, opens = 'always' }: ToolSlotProps): ReactNode {
  const t = useTranslate();
  const { actions } = useEditor();
  const ids = Object.keys(tools);
  const current = useSummary(({ tool = '' }) => ids.find((id) => id === `tool-${SHOWN_AS[tool] ?? tool}`));
  const [last, setLast] = useState(current);
  if (current && current !== last) setLast(current);
  const shown = ids.find((id) => id === last) ?? ids[0];

  const slot = useRef<HTMLDivElement>(null);
  const [isOpen, setOpen] = useState(false);
  useEffect(() => {
    if (!isOpen) return undefined;
    const listening = new AbortController();
    const closeIfOutside = ({ target }: Event): void => setOpen(slot.current!.contains(target as Node));
    for (const type of ['pointerdown', 'keydown'])
      document.addEventListener(type, closeIfOutside, { signal: listening.signal, capture: true });
    return () => listening.abort();
  }, [isOpen]);
  if (!shown) return null;

  /** The board takes the keys, so that Enter goes on to place an element. */
  const choose = (id: string, { currentTarget, detail }: MouseEvent): void => {
    if (detail === 0) focusBoard(currentTarget);
    setOpen(false);
    actions.run(id);
  };
  const face = {
    action: shown,
    icon: tools[shown],
    pressed: shown.startsWith('tool-') ? !!current : undefined,
  };
  if (ids.length === 1) return <ActionButton {...face} onClick={(event) => choose(shown, event)} />;

  const items = (): HTMLElement[] => [...slot.current!.querySelectorAll<HTMLElement>('[role=menuitemradio]')];
  const openForKeys = (): void => {
    flushSync(() => setOpen(true));
    items()[ids.indexOf(shown)]!.focus();
  };
  const onClick = (event: MouseEvent): void => {
    const isByKey = event.detail === 0;
    if (opens !== 'only') choose(shown, event);
    else if (isByKey) openForKeys();
    if (!isByKey) setOpen(!isOpen && (opens !== 'when-current' || !!current));
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const isVertical = event.key === 'ArrowUp' || event.key === 'ArrowDown';
    if (isOpen && (isVertical || event.key === 'Escape' || event.key === 'Tab')) {
      slot.current!.querySelector('button')!.focus();
      setOpen(false);
    } else if (isVertical) openForKeys();
    if (isVertical || (isOpen && event.key === 'Escape')) event.preventDefault();
    else if (isOpen) stepFocus(event, items());
  };
  const opener = { className: 'wb-opener', 'aria-haspopup': true, 'aria-expanded': isOpen, onClick };

  return (
    <div ref={slot} className="wb-slot" onKeyDown={onKeyDown}>
      {opens === 'only' ? (
        <Button label={name} icon={current ? tools[current] : Plus} pressed={!!current} {...opener} />
      ) : (
        <ActionButton {...face} {...opener} />
      )}
      {isOpen && (
        <div
          className="wb-panel wb-flyout"
          role="menu"
          aria-label={t(name)}
          aria-orientation="horizontal"
          style={{ '--wb-columns': Math.min(MAX_COLUMNS, ids.length) } as CSSProperties}
        >
          {ids.map((id) => (
            <ActionButton
              key={id}
              action={id}
              icon={tools[id]}
              role="menuitemradio"
              aria-checked={id === current}
              tabIndex={-1}
              onClick={(event) => choose(id, event)}
            />
          ))}
        </div>
      )}
    </div>
  );
}
