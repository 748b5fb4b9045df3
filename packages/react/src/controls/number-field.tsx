import { useState, type KeyboardEvent, type ReactNode } from 'react';
import { keyOf } from '../host/dom-input';
import { useEditor, useTranslate } from '../summary';
import { focusBoard } from './focus-board';

const LARGEST = 1e12;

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

/** Takes a decimal comma and a typographic minus too. Anything else that is no plain number gives NaN. */
function parse(text: string): number {
  const plain = text.replace(',', '.').replace('−', '-').trim();
  return /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i.test(plain) ? Number(plain) : NaN;
}

/** Takes effect on Enter or on leaving it. Escape takes the typing back, and the up and down keys step. */
export function NumberField({
  label,
  symbol,
  value,
  unit = '',
  min = -LARGEST,
  max = LARGEST,
  onChange,
}: NumberFieldProps): ReactNode {
  const t = useTranslate();
  const { report, actions } = useEditor();
  const [typed, setTyped] = useState<string>();
  const shown = format(value) + unit;
  const typedValue = (): number => (typed?.trim() ? parse(typed.replace(unit, '')) : value);

  const apply = (next: number): void => {
    setTyped(undefined);
    try {
      if (Number.isNaN(next)) throw new Error(`${label} must be a number, and “${typed}” is not.`);
      if (next < min) throw new Error(`${label} cannot be less than ${min.toLocaleString('en') + unit}.`);
      if (next > max) throw new Error(`${label} cannot be more than ${max.toLocaleString('en') + unit}.`);
      if (next !== value) onChange(next);
    } catch (error) {
      report(error);
    }
  };
  const onKeyDown = (event: KeyboardEvent<HTMLInputElement>): void => {
    const { key, shiftKey, currentTarget } = event;
    const action = typed === undefined ? actions.find(keyOf(event.nativeEvent))?.id : undefined;
    if (key === 'ArrowUp' || key === 'ArrowDown') {
      apply(Math.min(max, Math.max(min, typedValue() + (key === 'ArrowUp' ? 1 : -1) * (shiftKey ? 10 : 1))));
    } else if (key === 'Enter' || key === 'Escape') {
      if (key === 'Escape') currentTarget.value = shown;
      focusBoard(currentTarget);
    } else if (action === 'undo' || action === 'redo') actions.run(action);
    else return;
    event.preventDefault();
  };

  return (
    <label className="wb-field" title={t(label)}>
      <span aria-hidden>{symbol}</span>
      <input
        aria-label={t(label)}
        // The decimal keypad of a phone has no minus.
        inputMode={min < 0 ? 'text' : 'decimal'}
        enterKeyHint="done"
        spellCheck={false}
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
