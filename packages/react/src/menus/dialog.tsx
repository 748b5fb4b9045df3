import * as Radix from '@radix-ui/react-dialog';
import { X } from 'lucide-react';
import { useState, type PropsWithChildren, type ReactNode } from 'react';
import { Button } from '../controls/button';
import { useRoot, useTranslate } from '../summary';

interface DialogProps {
  readonly title: string;
  readonly className: string;
  readonly onClose: () => void;
  readonly children: ReactNode;
}

/** A modal panel over the board. When it goes, the keys return to the board unless something else has taken them. */
export function Dialog({ title, className, onClose, children }: DialogProps): ReactNode {
  const t = useTranslate();
  const root = useRoot();
  const [board] = useState(() => root.current);
  return (
    <Radix.Root open onOpenChange={onClose}>
      <Radix.Overlay className="wb-backdrop" />
      <Radix.Content
        className={`wb-panel wb-dialog ${className}`}
        aria-describedby={undefined}
        onOpenAutoFocus={skipButtons}
        onCloseAutoFocus={(event) => returnFocus(event, board)}
      >
        <Radix.Title className="wb-spoken">{t(title)}</Radix.Title>
        {children}
      </Radix.Content>
    </Radix.Root>
  );
}

/** The title, which screen readers have from the dialog already, and the way out. */
export function DialogHead({
  title,
  onClose,
  children,
}: PropsWithChildren<Pick<DialogProps, 'title' | 'onClose'>>): ReactNode {
  const t = useTranslate();
  return (
    <div className="wb-bar wb-dialog-head">
      <span aria-hidden>{t(title)}</span>
      {children}
      <Button label="Close" icon={X} onClick={onClose} />
    </div>
  );
}

export function returnFocus(event: Event, board: HTMLElement | null | undefined): void {
  event.preventDefault();
  if (document.activeElement === document.body) board?.focus({ preventScroll: true });
}

/** A field that comes first takes the keys. A button would only show its ring and tooltip for no reason. */
function skipButtons(event: Event): void {
  const dialog = event.target as HTMLElement;
  if (!dialog.querySelector('button:enabled, input, [tabindex="0"]')?.matches('button')) return;
  event.preventDefault();
  dialog.focus({ preventScroll: true });
}
