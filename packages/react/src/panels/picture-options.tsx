import {
  CaretsToAxisDashedHorizontal,
  CaretsToAxisDashedVertical,
  Image,
  ImageUp,
  Sticker,
} from 'lucide-react';
import { useRef, type ReactNode } from 'react';
import { ActionButton, Button } from '../controls/button';
import { focusBoard } from '../controls/focus-board';
import { Section } from '../controls/section';
import { useEditor, useSummary, useTranslate } from '../summary';

const BLENDS = { normal: 'Normal', multiply: 'Multiply' };

export function PictureOptions(): ReactNode {
  const t = useTranslate();
  const editor = useEditor();
  const picture = useSummary((summary) => (summary.tool === 'select' ? summary.picture : undefined));
  const typing = useRef({});
  if (!picture) return null;
  const { id, blend, alt } = picture;
  return (
    <>
      <Section title="Blend">
        <div className="wb-choices">
          {Object.entries(BLENDS).map(([name, label]) => (
            <Button
              key={name}
              label={label}
              showsLabel
              pressed={name === blend}
              onClick={() => editor.updateElements([{ id, props: { blend: name } }])}
            />
          ))}
        </div>
      </Section>
      <Section title="Picture">
        <div className="wb-choices">
          <ActionButton action="flip-horizontal" icon={CaretsToAxisDashedVertical} />
          <ActionButton action="flip-vertical" icon={CaretsToAxisDashedHorizontal} />
          <ActionButton action="replace-picture" icon={ImageUp} hidesWhenDisabled />
          <ActionButton action="make-sticker" icon={Sticker} hidesWhenDisabled />
          <ActionButton action="make-image" icon={Image} hidesWhenDisabled />
        </div>
        <input
          className="wb-text-input"
          aria-label={t('Alt text')}
          placeholder={t('Alt text')}
          // The editor reports typing back a frame later, so the field only follows it while unfocused.
          ref={(field) => {
            if (field && document.activeElement !== field) field.value = alt;
          }}
          onFocus={() => (typing.current = {})}
          onChange={({ target }) =>
            editor.updateElements([{ id, props: { alt: target.value } }], { mergeKey: typing.current })
          }
          onKeyDown={({ key, currentTarget }) =>
            ['Enter', 'Escape'].includes(key) && focusBoard(currentTarget)
          }
        />
      </Section>
    </>
  );
}
