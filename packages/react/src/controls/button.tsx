import type { LucideIcon } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import { shortcutLabel } from '../platform';
import { useEditor, useSummary, useTranslate } from '../summary';
import { keepKeysWithBoard } from './focus-board';

interface ButtonProps extends ComponentProps<'button'> {
  readonly label: string;
  readonly shortcut?: string | undefined;
  readonly icon?: LucideIcon | undefined;
  /** Write the label on the button, not only in its tooltip. */
  readonly showsLabel?: boolean;
  readonly pressed?: boolean | undefined;
  /** The label is the user's text, and is not translated. */
  readonly isOwnWords?: boolean;
}

export function Button({
  label,
  shortcut,
  icon: Icon,
  showsLabel,
  pressed,
  isOwnWords,
  className = '',
  children,
  ...rest
}: ButtonProps): ReactNode {
  const t = useTranslate();
  const name = isOwnWords ? label : t(label);
  return (
    <button
      type="button"
      className={`wb-button ${showsLabel ? 'wb-labelled' : ''} ${className}`}
      aria-label={name}
      aria-pressed={pressed}
      onMouseDown={keepKeysWithBoard}
      {...rest}
    >
      {Icon && <Icon aria-hidden />}
      {showsLabel && <span className="wb-label">{name}</span>}
      {typeof children === 'string' ? <span data-text={children} /> : children}
      {(shortcut ?? !showsLabel) && (
        <span className="wb-tooltip" aria-hidden>
          {!showsLabel && <span data-text={name} />}
          {shortcut && <kbd data-text={shortcutLabel(shortcut)} />}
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
