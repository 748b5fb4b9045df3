import type { Gesture, Mark, Plugin, PointerInput } from '@warpboard/editor';
import { addTool } from '../add-tool';
import { discOutline } from './ribbon';
import { pathOf, Trails } from './trails';

declare module '@warpboard/editor' {
  interface EditorCommands {
    /** The laser's gesture, for other tools to borrow. */
    pointWithLaser(press: PointerInput): Gesture;
  }
}

const RADIUS_PIXELS = 2.75;
const DOT_PIXELS = 3.5;
const LIFE_MS = 1200;

const dotAt = (pointer: PointerInput | undefined): Mark[] =>
  pointer
    ? [{ style: 'laser', points: discOutline({ ...pointer.point, radius: DOT_PIXELS }), closed: true }]
    : [];

/** A pointer for presenting. Its trail is no part of the board. */
export const laserPlugin: Plugin = (editor) => {
  const trails = new Trails(editor, 'laser', LIFE_MS);
  const point = ({ world }: PointerInput): Gesture => {
    const lengthen = trails.begin(world, RADIUS_PIXELS);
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
