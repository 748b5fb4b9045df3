import { richTextSchema, type RichText } from '@warpboard/document';
import { FONT_FAMILIES, type FontName, type TextAlign } from '@warpboard/renderer';
import * as z from 'zod/mini';

export interface WordProps {
  readonly text: RichText;
  readonly font: FontName;
  readonly fontSize: number;
  readonly align: TextAlign;
}

/** Those of a label. */
export const wordDefaults: WordProps = { text: [], font: 'sans', fontSize: 20, align: 'center' };
export const wordFields = {
  text: richTextSchema,
  font: z.enum(Object.keys(FONT_FAMILIES) as FontName[]),
  fontSize: z.number().check(z.positive()),
  align: z.enum(['left', 'center', 'right']),
};

/** A font that only a later version knows shows as the default one. */
export const fontOf = ({ font, fontSize }: WordProps) => ({
  fontFamily: FONT_FAMILIES[font] ?? FONT_FAMILIES.sans,
  fontSize,
});
