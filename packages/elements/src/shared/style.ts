import { isColor, visibleColor, type Paint } from '@warpboard/renderer';
import * as z from 'zod/mini';

export const INK = '#1d1d22';
export const NO_FILL = 'transparent';

export const colorSchema = z
  .string()
  .check(z.refine(isColor, 'expected a hex, rgb(), hsl() or named CSS colour'));

export interface StrokeProps {
  readonly stroke: string;
  readonly strokeWidth: number;
}

export const strokeDefaults: StrokeProps = { stroke: INK, strokeWidth: 2 };
export const strokeFields = { stroke: colorSchema, strokeWidth: z.number().check(z.nonnegative()) };

export function paintOf({ fill = NO_FILL, stroke, strokeWidth }: StrokeProps & { fill?: string }): Paint {
  return { fill: visibleColor(fill), stroke: visibleColor(stroke), strokeWidth };
}

/** Every prop is optional, and those that this version does not know are kept. */
export const propsSchema = <Fields extends z.core.$ZodShape>(fields: Fields) =>
  z.partial(z.looseObject(fields));
