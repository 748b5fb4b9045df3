import { inDark } from '@warpboard/renderer';
import { useRef, type CSSProperties, type ReactNode } from 'react';
import { useSummary, useTranslate } from '../summary';
import { Button } from './button';

interface SwatchesProps {
  readonly label: string;
  /** Colours by name. */
  readonly palette: Readonly<Record<string, string>>;
  readonly value: string | null;
  readonly onChange: (color: string, mergeKey?: unknown) => void;
}

export function Swatches({ label, palette, value, onChange }: SwatchesProps): ReactNode {
  const t = useTranslate();
  const picking = useRef({});
  const isDark = useSummary((summary) => summary.isDark);
  const swatch = (color: string) => ({ '--wb-swatch': isDark ? inDark(color) : color }) as CSSProperties;
  const isCustom = value !== null && !Object.values(palette).includes(value);
  return (
    <div className="wb-swatches">
      {Object.entries(palette).map(([name, color]) => (
        <Button key={name} label={name} pressed={color === value} onClick={() => onChange(color)}>
          <span className="wb-swatch" data-color={color} style={swatch(color)} />
        </Button>
      ))}
      <label className="wb-button" data-pressed={isCustom}>
        <span
          className={`wb-swatch ${isCustom ? '' : 'wb-rainbow'}`}
          style={isCustom ? swatch(value) : undefined}
        />
        <input
          type="color"
          aria-label={t(`Custom ${label.toLowerCase()}`)}
          value={value && /^#[\da-f]{6}$/i.test(value) ? value : '#808080'}
          onClick={() => (picking.current = {})}
          onChange={({ target }) => onChange(target.value, picking.current)}
        />
        <span className="wb-tooltip" aria-hidden>
          {t('Custom')}
        </span>
      </label>
    </div>
  );
}
