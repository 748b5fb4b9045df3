import type { Style } from '@warpboard/plugins';
import { createLucideIcon, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '../controls/button';
import { Section } from '../controls/section';
import { useEditor, useSummary } from '../summary';

const icon = (name: string, ...paths: Record<string, string>[]): LucideIcon =>
  createLucideIcon(
    name,
    paths.map((path, i) => ['path', { ...path, key: String(i) }]),
  );

const SQUARE = 'M5 3h14a2 2 0 0 1 2 2v14a2 2 0 0 1-2 2H5a2 2 0 0 1-2-2V5a2 2 0 0 1 2-2z';
const RISING = { d: 'M3 12l9-9M4 20L20 4M12 21l9-9', strokeWidth: '1.25' };
const FALLING = { d: 'M12 3l9 9M4 4l16 16M3 12l9 9', strokeWidth: '1.25' };

type Options<Prop extends keyof Style> = readonly (readonly [
  value: Style[Prop],
  label: string,
  icon: LucideIcon,
])[];

const DASHES: Options<'dash'> = [
  ['solid', 'Solid line', icon('solid-line', { d: 'M2 12h20', strokeWidth: '2.5' })],
  ['dashed', 'Dashed', icon('dashed-line', { d: 'M1.5 12h3.5M10.25 12h3.5M19 12h3.5', strokeWidth: '2.5' })],
  ['dotted', 'Dotted', icon('dotted-line', { d: 'M3 12h0M9 12h0M15 12h0M21 12h0', strokeWidth: '3' })],
];
const FILL_STYLES: Options<'fillStyle'> = [
  ['solid', 'Solid fill', icon('solid-fill', { d: SQUARE, fill: 'currentColor', fillOpacity: '0.45' })],
  ['hatch', 'Hatched', icon('hatch', { d: SQUARE }, RISING)],
  ['cross-hatch', 'Cross-hatched', icon('cross-hatch', { d: SQUARE }, RISING, FALLING)],
];
const HAND_DRAWN = icon('hand-drawn', { d: 'M2 16C6 8 11 5 11 8s-4 9-1 9 6-8 8-7-1 6 4 4' });

function Choices<Prop extends keyof Style>({
  prop,
  options,
}: {
  readonly prop: Prop;
  readonly options: Options<Prop>;
}): ReactNode {
  const editor = useEditor();
  const current = useSummary(({ style }) => style[prop]);
  return options.map(([value, label, icon]) => (
    <Button
      key={label}
      label={label}
      icon={icon}
      pressed={value === current}
      onClick={() => editor.setStyle({ [prop]: value })}
    />
  ));
}

/** Dashes and the hand-drawn look share a row. */
export function LineStyleControls(): ReactNode {
  const editor = useEditor();
  const { dash, handDrawn } = useSummary(({ style }) => style);
  if (dash === undefined) return null;
  return (
    <Section title="Line style">
      <div className="wb-choices">
        <Choices prop="dash" options={DASHES} />
        {handDrawn !== undefined && (
          <Button
            label="Hand-drawn"
            icon={HAND_DRAWN}
            pressed={handDrawn === true}
            onClick={() => editor.setStyle({ handDrawn: !handDrawn })}
          />
        )}
      </div>
    </Section>
  );
}

/** A row under the fill's colours. */
export function FillStyleRow(): ReactNode {
  const applies = useSummary(({ style }) => style.fillStyle !== undefined);
  return (
    applies && (
      <div className="wb-choices">
        <Choices prop="fillStyle" options={FILL_STYLES} />
      </div>
    )
  );
}
