import { toPlainText } from '@warpboard/document';
import type { DrawContext, TextBox } from '@warpboard/editor';
import type { Point } from '@warpboard/editor-utils';
import { layoutText, type TextPrimitive } from '@warpboard/renderer';
import { FONT_FAMILY, type WordProps } from './words';

export interface Label {
  /** Its box is no larger than the words. */
  readonly primitive: TextPrimitive;
  /** As wide as the room that the words were given. */
  readonly box: TextBox;
}

/** Words wrapped to a width, and set about a centre. */
export function labelAt(
  centre: Point,
  width: number,
  props: WordProps,
  color: string,
  context: DrawContext,
): Label {
  const style = { fontFamily: FONT_FAMILY, fontSize: props.fontSize };
  const layout = layoutText(toPlainText(props.text), style, context.measureText, width);
  const y = centre.y - layout.height / 2;
  const lines = layout.lines.map((line) => ({
    ...line,
    x: centre.x - line.width / 2,
    baseline: line.baseline + y,
  }));
  const shared = { y, height: layout.height, ...style, color };
  return {
    primitive: { kind: 'text', x: centre.x - layout.width / 2, width: layout.width, lines, ...shared },
    box: { x: centre.x - width / 2, width, align: 'center', wraps: true, ...shared },
  };
}
