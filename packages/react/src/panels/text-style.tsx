import type { Editor } from '@warpboard/editor';
import { FONT_FAMILIES, type FontName } from '@warpboard/renderer';
import {
  Bold,
  Italic,
  Link,
  List,
  Strikethrough,
  TextAlignCenter,
  TextAlignEnd,
  TextAlignStart,
} from 'lucide-react';
import type { ReactNode } from 'react';
import { ActionButton } from '../controls/button';
import { Section } from '../controls/section';
import { StyleChoice } from '../controls/style-choice';
import { useEditorValue } from '../use-editor-value';

const font = (value: FontName, label: string) => ({
  value,
  label,
  children: (
    <span className="wb-font-sample" style={{ fontFamily: FONT_FAMILIES[value] }} aria-hidden>
      Aa
    </span>
  ),
});
const FONTS = [
  font('sans', 'Sans'),
  font('serif', 'Serif'),
  font('mono', 'Mono'),
  font('hand', 'Handwriting'),
];

const SIZES = [
  { value: 14, label: 'Small', children: 'S' },
  { value: 20, label: 'Medium', children: 'M' },
  { value: 32, label: 'Large', children: 'L' },
  { value: 56, label: 'Extra large', children: 'XL' },
];

/** Right-to-left words start at the right, and the buttons name the side to which they will really go. */
const alignments = (isRtl = false) =>
  [
    { value: isRtl ? 'right' : 'left', label: 'Align text left', icon: TextAlignStart },
    { value: 'center', label: 'Centre text', icon: TextAlignCenter },
    { value: isRtl ? 'left' : 'right', label: 'Align text right', icon: TextAlignEnd },
  ] as const;

type Format = ReturnType<Editor['getTextFormat']>;

/** A marquee changes the selection in every frame, and this can wait for its end. */
const readFormat = (editor: Editor, last?: Format): Format =>
  editor.input.gesture ? last : editor.getTextFormat();

export function TextStyleControls(): ReactNode {
  const format = useEditorValue<Format>(readFormat);
  return (
    <>
      <StyleChoice title="Font" prop="font" options={FONTS} />
      <StyleChoice title="Text size" prop="fontSize" options={SIZES} />
      <StyleChoice title="Alignment" prop="align" options={alignments(format?.isRtl)} />
      {format && (
        <Section title="Format">
          <div className="wb-choices">
            <ActionButton action="text-bold" icon={Bold} pressed={format.bold} />
            <ActionButton action="text-italic" icon={Italic} pressed={format.italic} />
            <ActionButton action="text-strike" icon={Strikethrough} pressed={format.strike} />
            <ActionButton action="text-bullets" icon={List} pressed={format.bullets} />
            <ActionButton action="text-link" icon={Link} pressed={format.links.length > 0} />
          </div>
        </Section>
      )}
    </>
  );
}
