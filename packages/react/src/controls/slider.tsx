import { useRef, useState, type CSSProperties, type ReactNode } from 'react';
import { useTranslate } from '../summary';
import { focusBoard } from './focus-board';

interface SliderProps {
  readonly label: string;
  /** In percent; null where the selection has several. */
  readonly value: number | null;
  readonly min: number;
  /** `mergeKey` stays the same for a whole drag, which makes that one undo step. */
  readonly onChange: (value: number, mergeKey: unknown) => void;
}

export function Slider({ label, value, min, onChange }: SliderProps): ReactNode {
  const t = useTranslate();
  const drag = useRef({});
  // The editor reports a value back a frame later, and until then the thumb must not spring back.
  const [held, setHeld] = useState<{ value: number; over: number | null }>();
  if (held && held.over !== value) setHeld(undefined);
  const shown = held?.value ?? value;
  const newDrag = (): void => void (drag.current = {});
  return (
    <div className="wb-slider">
      <input
        type="range"
        aria-label={t(label)}
        min={min}
        max={100}
        step={5}
        value={shown ?? 100}
        style={{ '--wb-share': ((shown ?? 100) - min) / (100 - min) } as CSSProperties}
        onChange={({ target }) => {
          setHeld({ value: target.valueAsNumber, over: value });
          onChange(target.valueAsNumber, drag.current);
        }}
        onPointerDown={newDrag}
        onPointerUp={({ currentTarget }) => {
          // Over a mix the thumb rests at the end, and choosing that value is no change to the input.
          if (shown === null) onChange(currentTarget.valueAsNumber, drag.current);
          focusBoard(currentTarget);
        }}
        onKeyUp={newDrag}
      />
      <output aria-live="off">{shown === null ? t('Mixed') : `${shown}%`}</output>
    </div>
  );
}
