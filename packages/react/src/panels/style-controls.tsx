import type { Editor, StyleChoices } from '@warpboard/editor';
import { INK, NO_FILL } from '@warpboard/elements';
import type { ReactNode } from 'react';
import { Button } from '../controls/button';
import { Section } from '../controls/section';
import { Slider } from '../controls/slider';
import { Swatches } from '../controls/swatches';
import { useEditor, useSummary } from '../summary';
import { ArrowStyleControls } from './arrow-style';
import { FillStyleRow, LineStyleControls } from './line-style';
import { TextStyleControls } from './text-style';

const STROKES = {
  Black: INK,
  Grey: '#868e96',
  Red: '#e03131',
  Orange: '#f08c00',
  Green: '#2f9e44',
  Teal: '#0c8599',
  Blue: '#1c7ed6',
  Violet: '#7048e8',
  Pink: '#d6336c',
  White: '#ffffff',
  None: NO_FILL,
};
const FILLS = {
  None: NO_FILL,
  Grey: '#e9ecef',
  Red: '#ffc9c9',
  Orange: '#ffd8a8',
  Green: '#b2f2bb',
  Teal: '#99e9f2',
  Blue: '#a5d8ff',
  Violet: '#d0bfff',
  Pink: '#fcc2d7',
  White: '#ffffff',
  Yellow: '#ffec99',
};
/** Without a fill, no stroke would leave nothing to see. */
const INKS = {
  ...Object.fromEntries(Object.entries(STROKES).filter(([, color]) => color !== NO_FILL)),
  Yellow: '#fcc419',
};
const WIDTHS = { Thin: 1, Medium: 2, Bold: 4, 'Extra bold': 8 };

/** The thickest sample that a button shows, in pixels. */
const MAX_SAMPLE = 14;

/** A type's own colours and widths, if all that is being styled is of that type. */
function ownChoices({ selection, input, types }: Editor): StyleChoices | undefined {
  const type = selection.views[0]?.record.type ?? input.tool?.draws ?? '';
  const choices = types.of({ type })?.styleChoices;
  return choices && selection.views.every(({ record }) => record.type === type) ? choices : undefined;
}

/** Only the controls that apply to the selection, or to what the tool draws. */
export function StyleControls(): ReactNode {
  const editor = useEditor();
  const { stroke, fill, strokeWidth, opacity } = useSummary(({ style }) => style);
  const own = useSummary(() => ownChoices(editor));
  const widths = own?.strokeWidth ?? WIDTHS;
  const sampleScale = Math.min(1, MAX_SAMPLE / Math.max(...Object.values(widths)));
  const strokeTitle = strokeWidth === undefined ? 'Colour' : 'Stroke';
  return (
    <>
      {stroke !== undefined && (
        <Section title={strokeTitle}>
          <Swatches
            label={strokeTitle}
            palette={own?.stroke ?? (fill && fill !== NO_FILL ? STROKES : INKS)}
            value={stroke}
            onChange={(color, mergeKey) => editor.setStyle({ stroke: color }, { mergeKey })}
          />
        </Section>
      )}
      {fill !== undefined && (
        <Section title="Fill">
          <Swatches
            label="Fill"
            palette={FILLS}
            value={fill}
            onChange={(color, mergeKey) => {
              const wouldVanish = color === NO_FILL && stroke === NO_FILL;
              editor.setStyle({ fill: color, ...(wouldVanish && { stroke: INK }) }, { mergeKey });
            }}
          />
          {fill !== NO_FILL && <FillStyleRow />}
        </Section>
      )}
      {strokeWidth !== undefined && (
        <Section title="Stroke width">
          <div className="wb-choices wb-stroke-widths">
            {Object.entries(widths).map(([name, width]) => (
              <Button
                key={name}
                label={name}
                pressed={width === strokeWidth}
                onClick={() => editor.setStyle({ strokeWidth: width })}
              >
                <span className="wb-stroke-sample" style={{ height: width * sampleScale }} />
              </Button>
            ))}
          </div>
        </Section>
      )}
      <LineStyleControls />
      <ArrowStyleControls />
      <TextStyleControls />
      {opacity !== undefined && (
        <Section title="Opacity">
          <Slider
            label="Opacity"
            min={5}
            value={opacity === null ? null : Math.round(opacity * 100)}
            onChange={(percent, mergeKey) => editor.setStyle({ opacity: percent / 100 }, { mergeKey })}
          />
        </Section>
      )}
    </>
  );
}
