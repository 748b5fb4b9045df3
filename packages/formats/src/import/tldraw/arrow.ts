import { clamp, distance, fromFlat, type Matrix, type Point } from '@warpboard/editor-utils';
import { MAX_BEND, type End, type EndName, type Head } from '@warpboard/elements';
import { boxRound, canBeTarget, LOOSE_END } from '../bodies';
import type { Draft, Body, Piece } from '../draft';
import { entryOf, numberOf, pointOf, type Loose } from '../loose';
import { labelColorOf, sizeOf, strokeOf, wordsOf } from './style';

const HEADS: Record<string, Head> = {
  none: 'none',
  arrow: 'arrow',
  triangle: 'hollow-triangle',
  square: 'square',
  dot: 'hollow-dot',
  diamond: 'hollow-diamond',
  inverted: 'inverted',
  bar: 'bar',
  pipe: 'none',
};
const FILLED_HEADS: Record<string, Head> = { ...HEADS, triangle: 'triangle', dot: 'dot', diamond: 'diamond' };
/** The margin is in units, and the widths are in ems. */
const LABEL = { margin: 64, least: 6, upright: 16 };
const MIDDLE = { x: 0.5, y: 0.5 };

/** What an end is bound to, whether the file says so in the arrow or in a record of its own. */
export interface Binding {
  readonly target: Piece | undefined;
  readonly props: Loose;
}

export function arrowBody(
  draft: Draft,
  props: Loose,
  matrix: Matrix,
  bindingOf: (name: EndName) => Binding | undefined,
): Body {
  const terminal = (name: EndName): { aim: Point; end?: End } => {
    const binding = bindingOf(name);
    const target = binding?.target;
    if (!binding || !canBeTarget(target) || !matrix.isInvertible) {
      if (binding && !target) draft.remarks.add(LOOSE_END);
      return { aim: pointOf(props[name]) };
    }
    // Before `isPrecise`, an anchor always counted.
    const { isPrecise = true, isExact, normalizedAnchor = MIDDLE } = binding.props;
    const anchor = isPrecise || isExact ? pointOf(normalizedAnchor) : undefined;
    const { x, y } = anchor ?? MIDDLE;
    const aim = matrix.applyInverse(target.matrix.apply({ x: x * target.width, y: y * target.height }));
    return {
      aim,
      end: { target: target.id, ...(anchor && { anchor }), ...(isExact === true && { exact: true }) },
    };
  };
  const [start, end] = [terminal('start'), terminal('end')];
  const { points, ...box } = boxRound([start.aim, end.aim], matrix);
  const tips = fromFlat(points);
  // Theirs is a distance, and to the right.
  const bend = clamp(-numberOf(props.bend) / distance(start.aim, end.aim) || 0, -MAX_BEND, MAX_BEND);
  const route = props.kind === 'elbow' ? 'elbow' : Math.abs(bend) > 0.005 ? 'curved' : 'straight';
  const heads = props.fill === 'fill' ? FILLED_HEADS : HEADS;
  const words = wordsOf(draft, props, 'arrowLabel');
  const labelWidth =
    box.width > box.height
      ? Math.max(box.width - LABEL.margin, LABEL.least * words.fontSize)
      : LABEL.upright * words.fontSize;
  const own = {
    ...strokeOf(props),
    start: start.end ?? tips[0],
    end: end.end ?? tips[1],
    route,
    headSize: 3.5 * sizeOf(props, 'stroke'),
    bend: route === 'curved' ? bend : undefined,
    middle: clamp(numberOf(props.elbowMidPoint, 0.5), 0, 1),
    startHead: entryOf(heads, props.arrowheadStart) ?? 'none',
    endHead: entryOf(heads, props.arrowheadEnd) ?? 'arrow',
    ...(words.text.length > 0 && {
      ...words,
      labelWidth,
      textColor: labelColorOf(props),
      labelPosition: clamp(numberOf(props.labelPosition, 0.5), 0, 1),
    }),
  };
  return { type: 'arrow', ...box, props: own };
}
