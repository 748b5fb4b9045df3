import { DEGREE } from '@warpboard/editor-utils';
import { Italic, RotateCw } from 'lucide-react';
import type { ReactNode } from 'react';
import { NumberField } from '../controls/number-field';
import { useEditor, useSummary, useTranslate } from '../summary';

const MAX_SKEW_DEGREES = 89;

export function Inspector(): ReactNode {
  const t = useTranslate();
  const editor = useEditor();
  const placement = useSummary((summary) => summary.placement);
  const isSingle = useSummary(({ selectedCount }) => selectedCount === 1);
  if (!placement) return null;
  const bind = (key: 'x' | 'y' | 'width' | 'height' | 'rotation' | 'skew', unit = 1) => ({
    value: placement[key] / unit,
    onChange: (value: number) => editor.placeSelection({ [key]: value * unit }),
  });
  return (
    <div className="wb-inspector" role="group" aria-label={t('Position and size')}>
      <NumberField label="X" symbol="X" {...bind('x')} />
      <NumberField label="Y" symbol="Y" {...bind('y')} />
      <NumberField label="Width" symbol="W" min={0} {...bind('width')} />
      <NumberField label="Height" symbol="H" min={0} {...bind('height')} />
      <NumberField label="Rotation" symbol={<RotateCw />} unit="°" {...bind('rotation', DEGREE)} />
      {isSingle && (
        <NumberField
          label="Skew"
          symbol={<Italic />}
          unit="°"
          min={-MAX_SKEW_DEGREES}
          max={MAX_SKEW_DEGREES}
          {...bind('skew', DEGREE)}
        />
      )}
    </div>
  );
}
