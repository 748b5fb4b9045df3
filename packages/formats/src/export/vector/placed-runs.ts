import { Matrix, rectsMeet, transformRect, unmirrored, type Rect } from '@warpboard/editor-utils';
import {
  BASELINE,
  faceOf,
  LINE_HEIGHT,
  linkColorOf,
  RULES,
  runsOf,
  type Face,
  type TextPrimitive,
  type TextRun,
} from '@warpboard/renderer';
import { packColor, type PackedColor } from '@warpboard/renderer/exporting';
import type { Item } from '../page';

/** A run of text in its element's own space. */
export interface PlacedRun extends TextRun {
  readonly baseline: number;
  readonly face: Face;
  readonly color: PackedColor;
  /** Its underline and its strike. */
  readonly rules: readonly Rect[];
  readonly box: Rect;
}

/** Those that a frame hides are left out. */
export function placedRunsOf(text: TextPrimitive, item: Item): PlacedRun[] {
  const { fontSize } = text;
  const world = unmirrored(text, Matrix.from(item.transform));
  const runs = text.lines.flatMap((line) =>
    runsOf(line).map((run): PlacedRun => {
      const [x, { baseline }, { width }] = [line.x + run.x, line, run];
      const tops = [run.link ? [RULES.link] : [], run.strike ? [RULES.strike] : []].flat();
      return {
        ...run,
        x,
        baseline,
        face: faceOf(text.fontFamily, run),
        color: packColor(run.link ? linkColorOf(text.color) : text.color),
        rules: tops.map((top) => ({
          x,
          y: baseline + top * fontSize,
          width,
          height: RULES.thickness * fontSize,
        })),
        box: { x, y: baseline - BASELINE * fontSize, width, height: LINE_HEIGHT * fontSize },
      };
    }),
  );
  return runs.filter(
    (run) => run.text && (!item.mask || rectsMeet(transformRect(run.box, world), item.bounds)),
  );
}
