import type { Editor } from '@warpboard/editor';
import { lerp } from '@warpboard/editor-utils';
import { cameraShowing, type Camera } from '@warpboard/renderer';
import bezier from 'bezier-easing';

export interface GlideOptions {
  /** In milliseconds; 0 jumps. */
  readonly duration?: number;
  /** The easing, as in CSS. */
  readonly cubeBezier?: readonly [number, number, number, number];
}

const EASE = [0.3, 0, 0.1, 1] as const;
const DURATION = { least: 320, perDoubling: 45, most: 900 };

/** Moves the camera smoothly, until it arrives or anything else moves it. */
export class Glide {
  /** Where the camera is heading, or else where it is. */
  get destination(): Camera {
    return this.flight?.to ?? this.editor.viewport.camera;
  }

  private flight: { to: Camera; step: () => void } | undefined;
  private lastSet: Camera | undefined;

  constructor(private readonly editor: Editor) {
    editor.frames.tick.listen(() => this.flight?.step());
    editor.viewport.changed.listen(() => {
      if (this.lastSet && editor.viewport.camera !== this.lastSet) this.stop();
    });
  }

  stop(): void {
    this.flight = this.lastSet = undefined;
  }

  to(to: Camera, { duration, cubeBezier = EASE }: GlideOptions = {}): void {
    const { viewport, clock, frames, preferences } = this.editor;
    const from = viewport.camera;
    const doublings = Math.abs(Math.log2(to.zoom / from.zoom));
    const length = duration ?? Math.min(DURATION.most, DURATION.least + DURATION.perDoubling * doublings);
    this.stop();
    if (length <= 0 || preferences.system.reducedMotion) return viewport.setCamera(to);

    const ease = bezier(...cubeBezier);
    const start = clock.now();
    const step = (): void => {
      const progress = (clock.now() - start) / length;
      this.lastSet = undefined;
      viewport.setCamera(progress < 1 ? between(from, to, ease(progress), this.editor) : to);
      this.lastSet = viewport.camera;
      if (progress < 1) frames.request();
      else this.stop();
    };
    this.flight = { to, step };
    this.lastSet = from;
    frames.request();
  }
}

/**
 * The zoom changes by equal factors, and the view's centre moves in step with its width. Every
 * point then crosses the screen in a straight line, so the target never swings out of sight.
 */
function between(from: Camera, to: Camera, t: number, { viewport: { centre } }: Editor): Camera {
  const lookingAt = ({ x, y, zoom }: Camera) => ({ x: (centre.x - x) / zoom, y: (centre.y - y) / zoom });
  const zoom = from.zoom * (to.zoom / from.zoom) ** t;
  const isPan = Math.abs(to.zoom / from.zoom - 1) < 1e-6;
  const share = isPan ? t : (1 / zoom - 1 / from.zoom) / (1 / to.zoom - 1 / from.zoom);
  return cameraShowing(lerp(lookingAt(from), lookingAt(to), share), centre, zoom);
}
