import { useLayoutEffect, useRef, type KeyboardEvent, type ReactNode } from 'react';
import { useTranslate } from '../summary';

const STEPS: Partial<Record<string, (index: number) => number>> = {
  ArrowLeft: (index) => index - 1,
  ArrowRight: (index) => index + 1,
  Home: () => 0,
  End: () => -1,
};

const buttonsOf = (bar: Element): HTMLButtonElement[] => [
  ...bar.querySelectorAll<HTMLButtonElement>('button:not([role^=menuitem])'),
];
const isUsable = (button: HTMLButtonElement): boolean => !button.disabled && button.offsetParent !== null;

/** Moves the focus along a row of buttons, if the key is one that does so. */
export function stepFocus(event: KeyboardEvent, buttons: readonly HTMLElement[]): void {
  const step = STEPS[event.key];
  if (!step || event.defaultPrevented) return;
  event.preventDefault();
  buttons.at(step(buttons.indexOf(event.target as HTMLElement)) % buttons.length)?.focus();
}

/** Leaves one button in the tab order: the one last focused, for as long as it can be used. */
function keepOneTabStop(bar: HTMLElement): () => void {
  let focused: EventTarget | null = null;
  const update = (): void => {
    const buttons = buttonsOf(bar);
    const stop = buttons.find((button) => button === focused && isUsable(button)) ?? buttons.find(isUsable);
    for (const button of buttons) button.tabIndex = button === stop ? 0 : -1;
  };
  const onFocus = ({ target }: FocusEvent): void => {
    if (buttonsOf(bar).includes(target as HTMLButtonElement)) focused = target;
    update();
  };
  const [changes, sizes] = [new MutationObserver(update), new ResizeObserver(update)];
  changes.observe(bar, { subtree: true, childList: true, attributeFilter: ['disabled'] });
  sizes.observe(bar);
  bar.addEventListener('focusin', onFocus);
  return () => {
    changes.disconnect();
    sizes.disconnect();
    bar.removeEventListener('focusin', onFocus);
  };
}

interface BarProps {
  readonly label: string;
  readonly className: string;
  readonly children: ReactNode;
}

/** A row of buttons that is one stop for Tab. The arrow keys move within it. */
export function Bar({ label, className, children }: BarProps): ReactNode {
  const t = useTranslate();
  const bar = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => keepOneTabStop(bar.current!), []);
  return (
    <div
      ref={bar}
      className={`wb-panel wb-bar ${className}`}
      role="toolbar"
      aria-label={t(label)}
      onKeyDown={(event) => {
        if (!(event.target as Element).closest('[role=menu]'))
          stepFocus(event, buttonsOf(event.currentTarget).filter(isUsable));
      }}
    >
      {children}
    </div>
  );
}
