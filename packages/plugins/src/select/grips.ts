import type { Editor, Gesture, Handle, Mark, PointerInput } from '@warpboard/editor';
import { distance } from '@warpboard/editor-utils';
import type { ViewModel } from '@warpboard/renderer';

export const HANDLE_REACH = { mouse: 8, pen: 10, touch: 20 };

/** A handle that a plugin puts on the one selected element, in viewport pixels. */
export interface Grip extends Handle {
  readonly style: 'knob' | 'port';
  press(input: PointerInput): Gesture;
  doubleClick?(): void;
  /** Shown while the pointer is over it. */
  hint?(): Mark[];
}

export type GripSource = (view: ViewModel) => Grip[];

export function gripsOf({ selection, gripSources }: Editor): Grip[] {
  const { only } = selection;
  return only ? gripSources.flatMap((source) => source(only)) : [];
}

/** Of two in one place, the earlier wins. */
export function gripAt(editor: Editor, { point, device }: PointerInput): Grip | undefined {
  return gripsOf(editor)
    .filter((grip) => distance(grip, point) <= HANDLE_REACH[device])
    .sort((a, b) => distance(a, point) - distance(b, point))[0];
}
