import { isColor, visibleColor, type Dash, type Hatch, type Paint } from '@warpboard/renderer';
import * as z from 'zod/mini';

export const INK = '#1d1d22';
export const NO_FILL = 'transparent';

export const colorSchema = z
  .string()
  .check(z.refine(isColor, 'expected a hex, rgb(), hsl() or named CSS colour'));

/** All the style that a freehand stroke has. */
export interface InkProps {
  readonly stroke: string;
  readonly strokeWidth: number;
}

export interface StrokeProps extends InkProps {
  readonly dash: 'solid' | Dash;
  readonly handDrawn: boolean;
}

export interface FillProps {
  readonly fill: string;
  readonly fillStyle: 'solid' | Hatch;
}

export const inkDefaults: InkProps = { stroke: INK, strokeWidth: 2 };
export const inkFields = { stroke: colorSchema, strokeWidth: z.number().check(z.nonnegative()) };

export const strokeDefaults: StrokeProps = { ...inkDefaults, dash: 'solid', handDrawn: false };
export const strokeFields = {
  ...inkFields,
  dash: z.enum(['solid', 'dashed', 'dotted']),
  handDrawn: z.boolean(),
};

export const fillDefaults: FillProps = { fill: NO_FILL, fillStyle: 'solid' };
export const fillFields = { fill: colorSchema, fillStyle: z.enum(['solid', 'hatch', 'cross-hatch']) };

/** A pattern that this version does not know is painted solid. */
export function paintOf(props: InkProps & Partial<StrokeProps & FillProps>): Paint {
  const { fill = NO_FILL, fillStyle, stroke, strokeWidth, dash, handDrawn } = props;
  return {
    fill: visibleColor(fill),
    stroke: visibleColor(stroke),
    strokeWidth,
    dash: dash === 'dashed' || dash === 'dotted' ? dash : undefined,
    hatch: fillStyle === 'hatch' || fillStyle === 'cross-hatch' ? fillStyle : undefined,
    handDrawn,
  };
}

/** Every prop is optional, and those that this version does not know are kept. */
export const propsSchema = <Fields extends z.core.$ZodShape>(fields: Fields) =>
  z.partial(z.looseObject(fields));
