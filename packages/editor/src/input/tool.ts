import type { Point, Polyline } from '@warpboard/editor-utils';
import type { KeyInput, PointerInput, WheelInput } from './events';

/** Something shown over the board, in viewport pixels. */
export type Mark =
  | {
      readonly style:
        'outline' | 'frame' | 'marquee' | 'wire' | 'guide' | 'target' | 'trail' | 'laser' | 'curtain';
      readonly points: Polyline;
      readonly closed: boolean;
    }
  | ({
      readonly style: 'handle' | 'dot' | 'knob' | 'chosen-knob' | 'port';
      readonly rotation?: number;
    } & Point);

export interface Handle extends Point {
  readonly name: string;
}

/** One press of a pointer, from down to up. Any draft that it sets is dropped when it is over. */
export interface Gesture {
  /** Also called when the camera or a modifier key changes. It may hand over to another gesture. */
  move(input: PointerInput): Gesture | void;
  end?(input: PointerInput): void;
  cancel?(): void;
  /** Shown in place of the tool's own. */
  marks?(): Mark[];
  readonly cursor?: string;
  readonly scrollsAtEdge?: boolean;
}

export interface Tool {
  readonly name: string;
  /** The type of element that it makes, whose style the panel then offers. */
  readonly draws?: string | undefined;
  /** It marks the board wherever it touches. Once a stylus has been used, a finger pans instead. */
  readonly isFreehand?: boolean;
  press(input: PointerInput): Gesture | undefined;
  /** `pointer` is where a mouse or pen hovers, if one does. */
  cursor(pointer: PointerInput | undefined): string;
  marks?(pointer: PointerInput | undefined): Mark[];
  handles?(): Handle[];
  doubleClick?(input: PointerInput): void;
  /** Returns whether the key was used. Tools see keys before shortcuts do. */
  keyDown?(input: KeyInput): boolean;
  enter?(): void;
  exit?(): void;
}

/** Sees input before any tool does. Returning true keeps it from them. */
export interface InputHandler {
  pointerDown?(input: PointerInput): boolean;
  pointerMove?(input: PointerInput): boolean;
  pointerUp?(input: PointerInput): boolean;
  keyDown?(input: KeyInput): boolean;
  keyUp?(input: KeyInput): void;
  wheel?(input: WheelInput): void;
  /** The keys that were down may be let go unseen. */
  blur?(): void;
  cursor?(): string | undefined;
  /** Shown whatever the tool. */
  marks?(): Mark[];
}
