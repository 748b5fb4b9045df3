import type { KeyInput } from '@warpboard/editor';
import { multiply, type Point } from '@warpboard/editor-utils';

const DIRECTIONS: Partial<Record<string, Point>> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

/** How far an arrow key nudges, in world units: 1, or 10 with Shift. */
export function arrowStep({ key, shift, mod, alt }: KeyInput): Point | undefined {
  const direction = mod || alt ? undefined : DIRECTIONS[key];
  return direction && multiply(direction, shift ? 10 : 1);
}
