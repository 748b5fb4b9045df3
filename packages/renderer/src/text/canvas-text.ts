import { unmirrored, type Matrix } from '@warpboard/editor-utils';
import type { TextPrimitive } from '../drawing';
import type { TextMeasurer } from './layout';

export type Context2D = CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D;

/** Text is measured and shaped at one size and then scaled, so it is the same width at every zoom. */
const REFERENCE_SIZE = 100;

function setFont(context: Context2D, family: string): void {
  context.font = `${REFERENCE_SIZE}px ${family}`;
  context.textRendering = 'geometricPrecision';
}

export function createTextMeasurer(context: Context2D): TextMeasurer {
  return (text, fontFamily) => {
    setFont(context, fontFamily);
    return context.measureText(text).width / REFERENCE_SIZE;
  };
}

/** Leaves the context's transform changed. */
export function fillTextLines(context: Context2D, text: TextPrimitive, matrix: Matrix): void {
  const upright = unmirrored(text, matrix);
  const { a, b, c, d } = upright;
  const scale = text.fontSize / REFERENCE_SIZE;
  setFont(context, text.fontFamily);
  context.fillStyle = text.color;
  for (const line of text.lines) {
    const origin = upright.apply({ x: line.x, y: line.baseline });
    context.setTransform(a * scale, b * scale, c * scale, d * scale, origin.x, origin.y);
    context.fillText(line.text, 0, 0);
  }
}
