import type { DrawContext, Element, Target } from '@warpboard/editor';
import { crossingsOf, nearestOn, pointInRect, polygonContains, type Point } from '@warpboard/editor-utils';
import { isBound, isLoop, type ArrowProps, type EndName, type FreeEnd } from './props';

/** The clear space between a tip and its target's ink. */
const GAP = 3;

/** One end, with its target looked up. */
export interface Terminal {
  /** Where the arrow heads for. It stops short of that at the target's outline. */
  readonly aim: Point;
  readonly target?: Target | undefined;
  readonly isAnchored?: boolean;
  readonly isExact?: boolean | undefined;
  /** How far short of the outline the line ends. */
  readonly gap: number;
  readonly beside?: FreeEnd['beside'];
}

export type Terminals = Readonly<Record<EndName, Terminal>>;

export const encloses = ({ outline }: Target, point: Point): boolean =>
  outline.closed && polygonContains(outline.points, point);

export function terminalsOf({ width, height, props }: Element<ArrowProps>, context: DrawContext): Terminals {
  const lookUp = (name: EndName, corner: Point): Terminal => {
    const end = props[name] ?? corner;
    if (!isBound(end)) return { aim: { x: end.x, y: end.y }, beside: (end as FreeEnd).beside, gap: 0 };
    const target = context.target(end.target);
    if (!target) return { aim: corner, gap: 0 };
    const { x, y } = end.anchor ?? { x: 0.5, y: 0.5 };
    const aim = target.matrix.apply(pointInRect(target.box, x, y));
    return {
      aim,
      target,
      isAnchored: !!end.anchor,
      isExact: end.exact,
      gap: GAP + target.strokeRadius + props.strokeWidth / 2,
    };
  };
  const [start, end] = [lookUp('start', { x: 0, y: 0 }), lookUp('end', { x: width, y: height })];
  if (isLoop(props) && !start.isAnchored && !end.isAnchored) return { start, end };
  return { start: onTarget(start, end.aim), end: onTarget(end, start.aim) };
}

/** Where the way to its aim would never meet the target's outline, the aim is moved onto that. */
function onTarget(terminal: Terminal, other: Point): Terminal {
  const { target, aim, isAnchored } = terminal;
  if (!target || terminal.isExact || (encloses(target, aim) && (isAnchored || !encloses(target, other))))
    return terminal;
  return {
    ...terminal,
    aim: nearestOn(target.outline.points, target.outline.closed, isAnchored ? aim : other),
  };
}

/** How much of a line that sets out from the terminal's aim is left undrawn. */
export function cutFrom({ target, aim, isExact, gap }: Terminal, line: readonly Point[]): number {
  if (!target || (isExact && encloses(target, aim))) return 0;
  const exit = target.outline.closed ? crossingsOf(line, target.outline.points).at(-1) : undefined;
  return exit === undefined && isExact ? 0 : (exit ?? 0) + gap;
}
