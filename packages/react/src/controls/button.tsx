import type { LucideIcon } from 'lucide-react';
import type { ComponentProps, MouseEvent, ReactNode } from 'react';
import { shortcutLabel } from '../platform';
import { useEditor, useSummary } from '../summary';
import { focusBoard } from './focus-board';

interface ButtonProps extends ComponentProps<'button'> {
  readonly label: string;
  readonly shortcut?: string | undefined;
  readonly icon?: LucideIcon | undefined;
  /** Write the label on the button, not only in its tooltip. */
  readonly showsLabel?: boolean;
  readonly pressed?: boolean | undefined;
}

/** After a click the keys go to the board, or on to the text being typed. */
function keepKeysWithBoard(event: MouseEvent): void {
  event.preventDefault();
  if (!document.activeElement?.matches('.wb-text-field')) focusBoard(event.currentTarget);
}

export function Button({
  label,
  shortcut,
  icon: Icon,
  showsLabel,
  pressed,
  className = '',
  children,
  ...rest
}: ButtonProps): ReactNode {
  return (
    <button
      type="button"
      className={`wb-button ${showsLabel ? 'wb-labelled' : ''} ${className}`}
      aria-label={label}
      aria-pressed={pressed}
      onMouseDown={keepKeysWithBoard}
      {...rest}
    >
      {Icon && <Icon aria-hidden />}
      {showsLabel && <span className="wb-label">{label}</span>}
      {children}
      {(shortcut ?? !showsLabel) && (
        <span className="wb-tooltip" aria-hidden>
          {!showsLabel && label}
          {shortcut && <kbd>{shortcutLabel(shortcut)}</kbd>}
        </span>
      )}
    </button>
  );
}

interface ActionButtonProps extends Omit<ButtonProps, 'label' | 'shortcut'> {
  readonly action: string;
  readonly hidesWhenDisabled?: boolean;
}

/** A button that takes its label, shortcut and effect from one of the editor's actions. */
export function ActionButton({ action, hidesWhenDisabled, ...rest }: ActionButtonProps): ReactNode {
  const { actions } = useEditor();
  const isEnabled = useSummary(({ enabled }) => enabled[action]);
  if (!isEnabled && hidesWhenDisabled) return null;
  const { label, keys } = actions.get(action);
  return (
    <Button
      label={label}
      shortcut={keys?.[0]}
      disabled={!isEnabled}
      onClick={() => actions.run(action)}
      {...rest}
    />
  );
}
