import type { Editor, InputHandler } from '@warpboard/editor';
import { distance, lerp, type Point } from '@warpboard/editor-utils';
import { cameraShowing } from '@warpboard/renderer';

/** Two fingers pan and zoom. Whatever the first had begun is dropped, and so leaves no mark. */
export function pinch({ viewport, input: router }: Editor): InputHandler {
  const fingers = new Map<number, Point>();
  let isActive = false;
  let start: { world: Point; zoomPerSpread: number } | undefined;

  const measure = (): { middle: Point; spread: number } | undefined => {
    const [first, second] = fingers.values();
    return (
      first && {
        middle: lerp(first, second ?? first, 0.5),
        spread: second ? Math.max(1, distance(first, second)) : 1,
      }
    );
  };
  const regrip = (): void => {
    const grip = measure();
    start = grip && {
      world: viewport.getLocalPoint(grip.middle),
      zoomPerSpread: viewport.zoom / grip.spread,
    };
  };

  return {
    pointerDown({ device, id, point }) {
      if (device !== 'touch') return false;
      // A hand that rests on the screen while the pen writes.
      if (router.gesture && router.pointer?.device === 'pen') return true;
      fingers.set(id, point);
      if (fingers.size < 2) return false;
      router.cancelGesture();
      isActive = true;
      regrip();
      return true;
    },
    pointerMove({ id, point }) {
      if (!fingers.has(id)) return false;
      fingers.set(id, point);
      const grip = measure();
      if (!isActive || !start || !grip) return false;
      const { zoom } = viewport.cameraZoomedTo(start.zoomPerSpread * grip.spread, grip.middle);
      viewport.setCamera(cameraShowing(start.world, grip.middle, zoom));
      return true;
    },
    pointerUp({ id }) {
      if (!fingers.delete(id) || !isActive) return false;
      isActive = fingers.size > 0;
      regrip();
      return true;
    },
  };
}
