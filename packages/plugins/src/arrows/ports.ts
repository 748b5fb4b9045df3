import { orderBetween } from '@warpboard/document';
import { clickOrDrag, duplicateRecords, frameOf, targetOf, type Editor } from '@warpboard/editor';
import { distance, Matrix, transformRect, type Point } from '@warpboard/editor-utils';
import type { ViewModel } from '@warpboard/renderer';
import type { Grip } from '../select/grips';
import { GRIPS, ScreenFrame, SIDES, type SideName } from '../select/handles';
import { outlineMark } from '../select/marks';
import { isFree } from '../shared/free-place';
import { styledRecord } from '../style/styled-records';
import { reveal } from '../viewport/reveal';
import { bindingTo, sidePoints } from './binding';
import { arrowBetween, drawArrow } from './draw-arrow';

/** Shares of the shape's shorter side: the arrow's length, and the gap between shapes that fan out. */
const GAP = { along: 0.9, across: 0.3 };
const MAX_TRIES = 41;
/** Round anything smaller on screen, ports would crowd out the other handles. */
const MIN_PIXELS = 32;

/** The shapes that diagrams are made of: those with an inside to write in. */
export function hasPorts({ types }: Editor, view: ViewModel | undefined): view is ViewModel {
  const type = view && types.of(view.record);
  return !!type?.textBox && !type.isText && !type.isFrame && !type.release;
}

/** The move that takes a copy to the nearest free place on one side. */
function moveToSide(editor: Editor, view: ViewModel, side: SideName): Matrix {
  const { box, matrix } = frameOf(view);
  const [u, v] = [2 * GRIPS[side].u - 1, 2 * GRIPS[side].v - 1];
  const unit = Math.min(box.width, box.height);
  const moveBy = (steps: number): Matrix => {
    const x = u * (box.width + GAP.along * unit) + Math.abs(v) * steps * (box.width + GAP.across * unit);
    const y = v * (box.height + GAP.along * unit) + Math.abs(u) * steps * (box.height + GAP.across * unit);
    return new Matrix().translate(matrix.a * x + matrix.c * y, matrix.b * x + matrix.d * y);
  };
  for (let tried = 0; tried < MAX_TRIES; tried++) {
    const move = moveBy(tried % 2 === 0 ? -tried / 2 : (tried + 1) / 2);
    if (isFree(editor, transformRect(view.bounds, move))) return move;
  }
  return moveBy(0);
}

/** Adds a blank twin of the shape with an arrow to it, ready to be typed in. */
export function addConnected(editor: Editor, view: ViewModel, side: SideName): void {
  const twin = editor.types.withProps(
    duplicateRecords(editor, [view], moveToSide(editor, view, side)).records[0]!,
    { text: undefined },
  );
  const arrow = styledRecord(editor, arrowBetween(view.bounds, { target: view.id }, { target: twin.id }));
  const order = twin.parent === undefined ? orderBetween(twin.order, null) : arrow.order;
  editor.commit({ put: [twin, { ...arrow, order }] });
  const added = editor.scene.get(twin.id)!;
  reveal(editor, added.bounds);
  editor.startTyping(added.record);
}

/** A dot outside each side of a shape. A drag from it draws an arrow, and a click adds a connected shape. */
export function portGrips(editor: Editor, view: ViewModel): Grip[] {
  if (!hasPorts(editor, view)) return [];
  const screen = new ScreenFrame(frameOf(view), editor);
  if (Math.min(screen.width, screen.height) < MIN_PIXELS) return [];
  return SIDES.map((side): Grip => {
    const startOn = (press: Point) => {
      const [nearest] = sidePoints(targetOf(view)).sort((a, b) => distance(a, press) - distance(b, press));
      return bindingTo(view, nearest);
    };
    return {
      name: `connect-${side}`,
      style: 'port',
      ...screen.outside(side),
      hint: () => [outlineMark(editor, view.movedBy(moveToSide(editor, view, side)), 'target')],
      press: (press) =>
        clickOrDrag(press, {
          click: () => addConnected(editor, view, side),
          drag: () =>
            drawArrow(editor, press, startOn(editor.viewport.getLocalPoint(screen.positionOf(side)))),
        }),
    };
  });
}
