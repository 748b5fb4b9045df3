import { useState, type KeyboardEvent, type ReactNode } from 'react';
import { useEditor } from '../summary';

interface NumberFieldProps {
  readonly label: string;
  readonly symbol: ReactNode;
  readonly value: number;
  readonly unit?: string;
  readonly min?: number;
  readonly max?: number;
  readonly onChange: (value: number) => void;
}

/** Two decimals, or three significant digits for a value so small that it would otherwise read as nothing. */
function format(value: number): string {
  const size = Math.abs(value);
  return String(Number(size < 1 && size > 1e-6 ? value.toPrecision(3) : value.toFixed(2)) + 0);
}

/** Takes effect on Enter or on leaving it. Escape takes the typing back, and the up and down keys step. */
export function NumberField({
  label,
  symbol,
  value,
  unit = '',
  min = -Infinity,
  max = Infinity,
  onChange,
}: NumberFieldProps): ReactNode {
  const { notices } = useEditor();
  const [typed, setTyped] = useState<string>();
  const shown = format(value) + unit;
  const typedValue = (): number =>
    typed === undefined ? value : Number(typed.replace(unit, '').replace(',', '.').trim() || NaN);

  const apply = (next: number): void => {
    setTyped(undefined);
    try {
      if (!Number.isFinite(next)) throw new Error(`${label} must be a number, and “${typed}” is not.`);
      if (next < min) throw new Error(`${label} cannot be less than ${min}${unit}.`);
      if (next > max) throw new Error(`${label} cannot be more than ${max}${unit}.`);
      onChange(next);
    } catch (error) {
      notices.emit({ kind: 'error', text: (error as Error).message });
    }
  };
  const onKeyDown = (event: KeyboardEvent<HTMLInputElement>): void => {
    const { key, shiftKey, currentTarget } = event;
    if (key === 'ArrowUp' || key === 'ArrowDown') {
      apply(Math.min(max, Math.max(min, typedValue() + (key === 'ArrowUp' ? 1 : -1) * (shiftKey ? 10 : 1))));
    } else if (key === 'Enter' || key === 'Escape') {
      if (key === 'Escape') currentTarget.value = shown;
      currentTarget.closest<HTMLElement>('.wb-root')?.focus();
    } else return;
    event.preventDefault();
  };

  return (
    <label className="wb-field" title={label}>
      <span aria-hidden>{symbol}</span>
      <input
        aria-label={label}
        inputMode="decimal"
        autoComplete="off"
        value={typed ?? shown}
        onChange={({ target }) => setTyped(target.value)}
        onFocus={({ target }) => target.select()}
        onBlur={({ target }) =>
          typed === undefined || target.value === shown ? setTyped(undefined) : apply(typedValue())
        }
        onKeyDown={onKeyDown}
      />
    </label>
  );
}
