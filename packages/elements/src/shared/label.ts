import type { DrawContext, TextBox } from '@warpboard/editor';
import type { Point } from '@warpboard/editor-utils';
import { layoutText, visibleColor, type TextPrimitive } from '@warpboard/renderer';
import { INK, type InkProps } from './style';
import { fontOf, type WordProps } from './words';

export interface Label {
  /** Its box is no larger than the words. */
  readonly primitive: TextPrimitive;
  /** As wide as the room that the words were given. */
  readonly box: TextBox;
  /** A word was too wide for a line. */
  readonly splitsWord: boolean;
}

/** Words wrapped to a width, and set about a centre. */
export function labelAt(
  centre: Point,
  width: number,
  props: WordProps,
  color: string,
  context: DrawContext,
): Label {
  const [font, { align }] = [fontOf(props), props];
  const layout = layoutText(props.text, { ...font, align }, context.measureText, width);
  const wraps = width < Infinity;
  const room = wraps ? width : layout.width;
  const [x, y] = [centre.x - room / 2, centre.y - layout.height / 2];
  const lines = layout.lines.map((line) => ({ ...line, x: line.x + x, baseline: line.baseline + y }));
  const shared = { y, height: layout.height, ...font, color };
  return {
    primitive: { kind: 'text', x: x + layout.x, width: layout.width, lines, ...shared },
    box: { x, width: room, align, wraps, ...shared },
    splitsWord: layout.splitsWord,
  };
}

export interface LabelProps extends WordProps {
  /** Without one, a label has the colour of the stroke. */
  readonly textColor?: string | undefined;
}

export const labelColorOf = ({ textColor, stroke }: LabelProps & InkProps): string =>
  textColor ?? visibleColor(stroke) ?? INK;
