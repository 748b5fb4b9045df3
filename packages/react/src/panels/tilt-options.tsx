import { DEGREE } from '@warpboard/editor-utils';
import { MAX_TILT } from '@warpboard/elements';
import { MoveHorizontal, MoveVertical, RotateCw, Video } from 'lucide-react';
import type { ReactNode } from 'react';
import { NumberField } from '../controls/number-field';
import { Section } from '../controls/section';
import { Slider } from '../controls/slider';
import { useEditor, useSummary, useTranslate } from '../summary';

const MAX_DEGREES = Math.round(MAX_TILT / DEGREE);

export function TiltOptions(): ReactNode {
  const t = useTranslate();
  const editor = useEditor();
  const tilt = useSummary((summary) => summary.tilt);
  if (!tilt) return null;
  const { distance, minDistance } = tilt;
  const angle = (key: 'yaw' | 'pitch' | 'roll', limit: number) => ({
    unit: '°',
    min: -limit,
    max: limit,
    value: tilt[key] / DEGREE,
    onChange: (degrees: number) => editor.setTilt({ [key]: (degrees * Math.PI) / 180 }),
  });
  return (
    <>
      <Section title="Yaw, pitch, roll and distance">
        <div className="wb-inspector">
          <NumberField label="Yaw" symbol={<MoveHorizontal />} {...angle('yaw', MAX_DEGREES)} />
          <NumberField label="Pitch" symbol={<MoveVertical />} {...angle('pitch', MAX_DEGREES)} />
          <NumberField label="Roll" symbol={<RotateCw />} {...angle('roll', 360)} />
          {distance === undefined ? (
            <span className="wb-hint">{t('Orthographic')}</span>
          ) : (
            <NumberField
              label="Camera distance"
              symbol={<Video />}
              min={minDistance}
              value={Math.round(distance)}
              onChange={(value) => editor.setTilt({ distance: value })}
            />
          )}
        </div>
      </Section>
      <Section title="Perspective">
        <Slider
          label="Strength of perspective"
          min={0}
          value={distance === undefined ? 0 : Math.min(100, Math.round((100 * minDistance) / distance))}
          onChange={(percent, mergeKey) =>
            editor.setTilt(
              { distance: percent > 0 ? (100 * minDistance) / percent : undefined },
              { mergeKey },
            )
          }
        />
      </Section>
    </>
  );
}
