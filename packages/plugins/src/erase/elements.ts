import { idsToRemove, type Editor } from '@warpboard/editor';
import { polygonContains, rectAround, type Capsule } from '@warpboard/editor-utils';
import { bodyOf, Flag, outlineOf, viewMeetsCapsule, type ViewModel } from '@warpboard/renderer';
import { unitOf } from '../select/selectable';
import { CURVE_PIXELS, type Erasure } from './erasure';

/** The frames and photos that a sweep begins inside: it is meant for what lies on them. */
function groundsUnder({ scene, types, viewport }: Editor, touch: Capsule): ViewModel[] {
  const tolerance = CURVE_PIXELS / viewport.zoom;
  return scene.search(rectAround([touch.to])).filter((view) => {
    const body = bodyOf(view.drawing)!;

    const isGround = 'holds' in body || types.of(view.record)?.picture === 'host';
    return (
      isGround &&
      polygonContains(outlineOf(body, view.world, tolerance).points, touch.to) &&
      !viewMeetsCapsule(view, { ...touch, radius: touch.radius / 2 }, 'outline', tolerance)
    );
  });
}

/**
 * Fades what is touched, and then removes it. A group goes as one, as a click would pick it, but
 * freehand strokes go one by one, so that grouped handwriting can be corrected.
 */
export function eraseElements(editor: Editor, firstTouch: Capsule): Erasure {
  const { scene, types } = editor;
  const grounds = new Set(groundsUnder(editor, firstTouch));
  const faded: ViewModel[] = [];
  let shownCount = 0;
  /** What would take a locked element or a ground with it. */
  const spared = new Set<ViewModel>();
  const mustStay = (view: ViewModel): boolean => {
    if (!spared.has(view))
      view.walk((member) => (member.record.locked || grounds.has(member)) && spared.add(view));
    return spared.has(view);
  };

  return {
    wants: (view) => !view.inherits(Flag.faded) && !spared.has(view),
    rub(view) {
      const choices = types.of(view.record)?.isFreehand ? [view] : [unitOf(editor, view), view];
      const taken = choices.find((choice) => !mustStay(choice));
      if (!taken) return;
      // Opacity is inherited, and what had faded before must not do so twice over.
      taken.walk((member) => (member.flags &= ~Flag.faded));
      taken.flags |= Flag.faded;
      faded.push(taken);
    },
    show() {
      scene.repaint(faded.slice(shownCount));
      shownCount = faded.length;
    },
    restore() {
      for (const view of faded) view.flags &= ~Flag.faded;
      scene.repaint(faded);
    },
    edit: () => ({
      remove: idsToRemove(
        types,
        faded.filter((view) => !(view.flags & Flag.removed)),
      ),
    }),
  };
}
