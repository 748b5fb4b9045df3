import type { Editor, InputHandler } from '@warpboard/editor';
import { distance, lerp, type Point } from '@warpboard/editor-utils';
import { cameraShowing } from '@warpboard/renderer';

/** A resting hand shifts by less than this. */
const REST_PIXELS = 14;

/**
 * Two fingers pan and zoom. Whatever the first had begun is dropped, and so leaves no mark. Once a stylus
 * has been seen, one finger pans where it would have inked, and whatever touches beside the stylus is a palm.
 */
export function pinch({ viewport, actions, input: router }: Editor): InputHandler {
  const fingers = new Map<number, Point>();
  let isActive = false;
  /** The fingers may be a palm, and move nothing until one of them has clearly moved. */
  let isResting = false;
  let hasStylus = false;
  let fingerInks = false;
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

  /** Touches that are forgotten do nothing more, since no gesture is theirs. */
  const dropPalm = (): void => {
    if (router.pointer?.device === 'touch') router.cancelGesture();
    fingers.clear();
    isActive = isResting = false;
  };

  actions.add('Tools', {
    id: 'draw-with-finger',
    label: 'Draw with a finger too',
    isEnabled: () => hasStylus,
    isChecked: () => fingerInks,
    run: () => void (fingerInks = !fingerInks),
  });

  return {
    pointerDown({ device, id, point }) {
      if (device === 'pen') {
        hasStylus = true;
        dropPalm();
      }
      if (device !== 'touch') return false;
      if (router.gesture && router.pointer?.device === 'pen') return true;
      fingers.set(id, point);
      const mayBePalm = hasStylus && !fingerInks && router.tool?.isFreehand === true;
      if (fingers.size < 2 && !mayBePalm) return false;
      router.cancelGesture();
      if (!isActive) isResting = mayBePalm;
      isActive = true;
      regrip();
      return true;
    },
    pointerMove({ device, id, point }) {
      if (device === 'pen') {
        hasStylus = true;
        // A stylus that hovers is about to write.
        if (isResting) dropPalm();
      }
      const before = fingers.get(id);
      if (!before) return false;
      if (isResting && distance(before, point) < REST_PIXELS) return true;
      isResting = false;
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
      isResting &&= isActive;
      regrip();
      return true;
    },
  };
}
