import { unmirrored, type Matrix } from '@warpboard/editor-utils';
import type { TextPrimitive } from '../drawing';
import { cssFontOf, faceOf, type Face } from './fonts';
import type { TextMeasurer } from './measurer';
import { linkColorOf, RULES, runsOf } from './runs';

export type Context2D = CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D;

/** Text is measured and shaped at one size and then scaled, so it is the same width at every zoom. */
const REFERENCE_SIZE = 100;

function setFace(context: Context2D, face: Face): void {
  context.font = cssFontOf(face, REFERENCE_SIZE);
  context.textRendering = 'geometricPrecision';
}

export function createTextMeasurer(context: Context2D): TextMeasurer {
  let current: Face | undefined;
  return (text, face) => {
    if (face !== current) setFace(context, (current = face));
    return context.measureText(text).width / REFERENCE_SIZE;
  };
}

/** For a canvas that cannot pick among a family's files by itself: the face that sets these letters there. */
export type FaceFor = (face: Face, text: string) => Face;

/** Leaves the context's transform changed. */
export function fillTextLines(
  context: Context2D,
  text: TextPrimitive,
  matrix: Matrix,
  faceFor: FaceFor = (face) => face,
): void {
  const upright = unmirrored(text, matrix);
  const { a, b, c, d } = upright;
  const scale = text.fontSize / REFERENCE_SIZE;
  const rule = (top: number, width: number): void =>
    context.fillRect(0, top * REFERENCE_SIZE, width / scale, RULES.thickness * REFERENCE_SIZE);
  let face: Face | undefined;
  context.textAlign = 'left';
  for (const line of text.lines) {
    for (const run of runsOf(line)) {
      if (face !== (face = faceFor(faceOf(text.fontFamily, run), run.text))) setFace(context, face);
      const origin = upright.apply({ x: line.x + run.x, y: line.baseline });
      context.setTransform(a * scale, b * scale, c * scale, d * scale, origin.x, origin.y);
      context.fillStyle = run.link ? linkColorOf(text.color) : text.color;
      context.direction = run.isRtl ? 'rtl' : 'ltr';
      context.fillText(run.text, 0, 0);
      if (run.link) rule(RULES.link, run.width);
      if (run.strike) rule(RULES.strike, run.width);
    }
  }
}
