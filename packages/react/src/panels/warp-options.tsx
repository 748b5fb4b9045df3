import { PRESETS } from '@warpboard/elements';
import { Columns3, Rows3 } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '../controls/button';
import { NumberField } from '../controls/number-field';
import { Section } from '../controls/section';
import { Slider } from '../controls/slider';
import { useEditor, useSummary, useTranslate } from '../summary';

const DEFAULT_STRENGTH = 0.5;
const HINTS = {
  perspective: 'Drag a corner. Straight lines stay straight.',
  bilinear: 'Drag a corner. The picture stretches evenly.',
  mesh: 'Drag a point or the picture itself. Shift-drag chooses several points.',
  puppet: 'Click to set pins, then drag one. Delete removes the chosen pin.',
};
const PRESET_LOOKS = {
  arc: { label: 'Arc', outline: 'M2 10q10-9 20 0l-4 7q-6-5.5-12 0z' },
  bulge: { label: 'Bulge', outline: 'M5 7q7-4 14 0q4 5 0 10q-7 4-14 0q-4-5 0-10z' },
  flag: { label: 'Flag', outline: 'M3 7q4.5-4 9 0t9 0v10q-4.5 4-9 0t-9 0z' },
  cylinder: { label: 'Cylinder', outline: 'M4 5q8 6 16 0v11q-8 6-16 0z' },
};

export function WarpOptions(): ReactNode {
  const t = useTranslate();
  const editor = useEditor();
  const warp = useSummary((summary) => summary.warp);
  if (!warp) return null;
  const { mode, divisions, preset } = warp;
  const count = (key: 'columns' | 'rows') => ({
    value: divisions![key],
    min: divisions!.min,
    max: divisions!.max,
    onChange: (value: number) => editor.setWarpDivisions({ [key]: value }),
  });
  return (
    <>
      <p className="wb-hint">{t(HINTS[mode])}</p>
      {divisions && (
        <Section title="Columns and rows">
          <div className="wb-inspector">
            <NumberField label="Columns" symbol={<Columns3 />} {...count('columns')} />
            <NumberField label="Rows" symbol={<Rows3 />} {...count('rows')} />
          </div>
        </Section>
      )}
      {mode === 'mesh' && (
        <Section title="Preset">
          <div className="wb-choices">
            {PRESETS.map((name) => (
              <Button
                key={name}
                label={PRESET_LOOKS[name].label}
                pressed={preset?.name === name}
                onClick={() => editor.setWarpPreset({ name, strength: preset?.strength || DEFAULT_STRENGTH })}
              >
                <svg className="wb-preset" viewBox="0 0 24 24" aria-hidden>
                  <path d={PRESET_LOOKS[name].outline} />
                </svg>
              </Button>
            ))}
          </div>
          {preset && (
            <Slider
              label="Strength"
              min={-100}
              value={Math.round(preset.strength * 100)}
              onChange={(percent, mergeKey) =>
                editor.setWarpPreset({ ...preset, strength: percent / 100 }, { mergeKey })
              }
            />
          )}
        </Section>
      )}
    </>
  );
}
