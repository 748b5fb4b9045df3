import type { Point } from '@warpboard/editor-utils';

export interface Modifiers {
  readonly shift: boolean;
  readonly alt: boolean;
  /** Ctrl, or Cmd on Apple devices. */
  readonly mod: boolean;
}

export interface PointerSample {
  /** In the viewport. */
  readonly point: Point;
  readonly pressure: number;
}

export interface RawPointer extends PointerSample, Modifiers {
  readonly id: number;
  readonly device: 'mouse' | 'touch' | 'pen';
  /** 0 is the main button, and 1 the middle one. */
  readonly button: number;
  /** Every position since the last event, oldest first, where the device reports more than one. */
  readonly samples?: readonly PointerSample[] | undefined;
}

export interface PointerInput extends RawPointer {
  readonly world: Point;
}

export interface KeyInput extends Modifiers {
  /** As in a KeyboardEvent. */
  readonly key: string;
  readonly code: string;
  /** The Latin letter by which the system knows the key, whatever it typed this time. */
  readonly letter?: string | undefined;
  /** AltGr or Option chose the character. Windows reports AltGr as `mod` and `alt` too. */
  readonly altGraph?: boolean;
}

export interface WheelInput {
  readonly point: Point;
  /** In pixels. */
  readonly delta: Point;
  /** Ctrl or Cmd is held, or a trackpad is being pinched. */
  readonly zooms: boolean;
  readonly shift: boolean;
  readonly alt?: boolean;
}
