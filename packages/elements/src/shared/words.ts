import { richTextSchema, type RichText } from '@warpboard/document';
import * as z from 'zod/mini';

export const FONT_FAMILY = '"Inter Variable", system-ui, sans-serif';

export interface WordProps {
  readonly text: RichText;
  readonly fontSize: number;
}

export const wordDefaults: WordProps = { text: [], fontSize: 20 };
export const wordFields = { text: richTextSchema, fontSize: z.number().check(z.positive()) };
