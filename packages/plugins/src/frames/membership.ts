import { ordersBetween, withFields, type Change, type Edit, type ElementRecord } from '@warpboard/document';
import { ordersBeside, placedAt, type Editor } from '@warpboard/editor';
import { Extent, padRect, rectAround, rectCentre, rectContains, rectsMeet } from '@warpboard/editor-utils';
import type { ViewModel } from '@warpboard/renderer';
import { unitOf } from '../select/selectable';

const SLACK = 1e-6;

export const isFrame = ({ types }: Editor, view: ViewModel | undefined): boolean =>
  !!view && types.of(view.record)?.isFrame === true;

function liesWithin(view: ViewModel, frame: ViewModel): boolean {
  const box = view.addGeometry(new Extent(), frame.world.invert().append(view.world)).toRect();
  return rectContains(padRect(frame.localBounds, SLACK), box);
}

/** An element is on the topmost frame that has its centre. A connector or a frame must lie wholly within. */
function frameUnder(editor: Editor, view: ViewModel): ViewModel | undefined {
  const { scene, types } = editor;
  const { bounds } = view;
  const centre = rectCentre(bounds);
  const isInside = (frame: ViewModel | undefined): boolean =>
    !!frame && (frame === view || isInside(frame.parent));
  const takes = (frame: ViewModel): boolean => {
    const isNew = frame !== view.parent;
    if (isInside(frame) || (isNew && (frame.locked || rectContains(bounds, frame.bounds)))) return false;
    if (types.isConnector(view.record) || isFrame(editor, view)) return liesWithin(view, frame);
    return rectContains(frame.localBounds, rectAround([frame.world.applyInverse(centre)]));
  };
  const frames = scene.search(rectAround([centre])).filter((other) => isFrame(editor, other) && takes(other));
  return frames.length > 1 ? scene.inStackingOrder(frames).at(-1) : frames[0];
}

/** Follows an edit up, so that what it has put on a frame belongs to it, and what it has taken off does not. */
export function settleMembership(editor: Editor, changes: readonly Change[]): Edit {
  const { scene } = editor;
  const moved = new Set<ViewModel>();
  const drawn: ViewModel[] = [];
  const created = new Set(changes.filter(({ before }) => !before).map(({ id }) => id));
  const consider = (view: ViewModel): void => {
    moved.add(unitOf(editor, view));
    for (const other of [scene.followers, scene.attachments])
      for (const follower of other.of(view.id)) moved.add(unitOf(editor, follower));
  };
  for (const { id, before, after } of changes) {
    const view = after && scene.get(id);
    // What is regrouped, or copied along with its frame, stays where it was put.
    if (!view || (before ? before.parent !== after.parent : created.has(after.parent ?? ''))) continue;
    const isResized = before?.width !== after.width || before.height !== after.height;
    if (before?.localTransform !== after.localTransform || scene.deriver.isConnector(after)) consider(view);
    if (!isResized || !isFrame(editor, view)) continue;
    if (!before) drawn.push(view);
    for (const child of view.children) moved.add(child);
    for (const other of scene.search(view.bounds)) {
      const unit = unitOf(editor, other);
      if (unit.parent === view.parent && !unit.locked && liesWithin(unit, view)) moved.add(unit);
    }
  }

  const arrivals = new Map<ViewModel | undefined, ViewModel[]>();
  const leaving = new Set<ViewModel>();
  for (const view of moved) {
    const frame = frameUnder(editor, view);
    if (frame === view.parent || (view.parent && !isFrame(editor, view.parent))) continue;
    leaving.add(view);
    const fellows = arrivals.get(frame) ?? [];
    arrivals.set(frame, fellows);
    fellows.push(view);
  }
  const put = [...arrivals].flatMap(([frame, views]) => onto(editor, frame, scene.inStackingOrder(views)));
  return {
    put: [...put, ...drawn.flatMap((frame) => (leaving.has(frame) ? [] : lowered(editor, frame, leaving)))],
  };
}

function onto({ scene }: Editor, frame: ViewModel | undefined, views: readonly ViewModel[]): ElementRecord[] {
  const top = frame ? frame.children.at(-1)?.record.order : scene.topOrder;
  return ordersBetween(top, null, views.length).map((order, i) =>
    withFields(placedAt(views[i]!.record, views[i]!.world, frame?.world), { parent: frame?.id, order }),
  );
}

/** A new frame goes beneath whatever crosses its edge, such as an arrow to something outside. */
function lowered(editor: Editor, frame: ViewModel, leaving: ReadonlySet<ViewModel>): ElementRecord[] {
  const { scene } = editor;
  const crosses = (view: ViewModel): boolean =>
    view.parent === frame.parent &&
    !isFrame(editor, view) &&
    !leaving.has(view) &&
    rectsMeet(view.bounds, frame.bounds) &&
    !rectContains(view.bounds, frame.bounds);
  const crossing = scene
    .search(frame.bounds)
    .map((view) => unitOf(editor, view))
    .filter(crosses);
  const [lowest] = crossing.length > 0 ? scene.inStackingOrder(crossing) : [];
  if (!lowest || lowest.rank > frame.rank) return [];
  return [
    { ...frame.record, order: ordersBeside(frame.parent?.children ?? scene.roots, lowest, 'below', 1)[0]! },
  ];
}
