import type { Gesture, Mark, Plugin, PointerInput } from '@warpboard/editor';
import { addTool } from '../shared/add-tool';
import { discOutline } from './ribbon';
import { pathOf, Trails } from './trails';

declare module '@warpboard/editor' {
  interface EditorCommands {
    /** The laser's gesture, for other tools to borrow. */
    pointWithLaser(press: PointerInput): Gesture;
  }
}

export const LASER = { radius: 2.75, lifeMs: 1200 };
const DOT_PIXELS = 3.5;

const dotAt = (pointer: PointerInput | undefined): Mark[] =>
  pointer
    ? [{ style: 'laser', points: discOutline({ ...pointer.point, radius: DOT_PIXELS }), closed: true }]
    : [];

/** A pointer for presenting. Its trail is no part of the board. */
export const laserPlugin: Plugin = (editor) => {
  const trails = new Trails(editor, 'laser', LASER.lifeMs);
  const point = ({ world }: PointerInput): Gesture => {
    const lengthen = trails.begin(world, LASER.radius);
    return {
      move: (input) => pathOf(editor, input).forEach((next) => lengthen(next)),
      marks: () => dotAt(editor.input.pointer),
    };
  };
  editor.provide({ pointWithLaser: point });
  addTool(editor, 'Laser pointer', ['k'], {
    name: 'laser',
    enter: () => editor.clearSelection(),
    cursor: (pointer) => (pointer ? 'none' : 'crosshair'),
    marks: dotAt,
    press: point,
  });
};
