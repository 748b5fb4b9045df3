import type { ElementRecord, Id } from '@warpboard/document';
import { Matrix, nearestSimilarity, type Size } from '@warpboard/editor-utils';
import { decomposeLocalTransform, type ViewModel } from '@warpboard/renderer';
import type { Axis } from '../element-type';
import type { ElementTypes } from '../element-types';
import { matrixOf, placedAt, transformAfter, type Placement } from './placement';

/** The records after a world matrix that only moves and turns. Descendants need no change. */
export function moveRecords(views: readonly ViewModel[], matrix: Matrix): ElementRecord[] {
  return views.map((view) => ({ ...view.record, localTransform: transformAfter(view, matrix) }));
}

/**
 * The records after any world matrix, parents first. The scale goes into each element's size, so
 * strokes keep their width, and its matrix keeps the rotation, skew and flip. An element with no
 * width or height counts as having `flatSize`, so that it can be given some.
 */
export function stretchRecords(
  types: ElementTypes,
  views: readonly ViewModel[],
  matrix: Matrix,
  flatSize: Size = { width: 0, height: 0 },
): ElementRecord[] {
  const records: ElementRecord[] = [];
  const mirroredBack = new Map<Id, Axis>();
  const stretch = (view: ViewModel, parentWorld: Matrix | undefined): void => {
    const world = view.world.prepend(matrix);
    if (types.of(view.record)?.proportionalHandles === 'all') undistort(world, view.record);
    const { scale } = decomposeLocalTransform(world, 0, 0);
    const [scaleX, scaleY] = [Math.abs(scale.x), scale.y];
    world.append(new Matrix(1 / scaleX, 0, 0, 1 / scaleY));

    const width = (view.record.width || flatSize.width) * scaleX;
    const height = (view.record.height || flatSize.height) * scaleY;
    const isSameSize =
      scaleX === 1 && scaleY === 1 && width === view.record.width && height === view.record.height;
    const record = isSameSize ? view.record : types.resized(view.record, { width, height, scaleX, scaleY });
    // Words are never mirrored, nor turned on their heads by a flip.
    const hasWords = view.drawing.some(({ kind }) => kind === 'text');
    const axis = (hasWords || types.isConnector(record)) && unmirror(world, view.world, record);
    if (axis) mirroredBack.set(view.id, axis);
    records.push(placedAt(record, world, parentWorld));
    const leavesContents =
      types.of(record)?.isFrame && views.length === 1 && view === views[0] && !isSameSize;
    for (const child of view.children) {
      if (leavesContents) records.push(placedAt(child.record, child.world, world));
      else stretch(child, world);
    }
  };
  for (const view of views) stretch(view, view.parent?.world);
  if (mirroredBack.size === 0) return records;
  return records.map((record) => types.mirrored(record, (id) => mirroredBack.get(id)));
}

/** The records after the box round the elements has gone from one placement to another. */
export function reboxRecords(
  types: ElementTypes,
  views: readonly ViewModel[],
  from: Placement,
  to: Placement,
): ElementRecord[] {
  const scale = new Matrix(
    from.width ? to.width / from.width : 1,
    0,
    0,
    from.height ? to.height / from.height : 1,
  );
  if (!(scale.a > 0 && scale.d > 0))
    throw new Error('This selection’s width and height must be more than zero.');
  const matrix = matrixOf(to).append(scale).append(matrixOf(from).invert());
  const isRigid = scale.a === 1 && scale.d === 1 && to.skew === from.skew && to.flip === from.flip;
  return isRigid ? moveRecords(views, matrix) : stretchRecords(types, views, matrix);
}

/** Keeps the box's centre, area and general direction, and drops its stretch and skew. */
function undistort(world: Matrix, { width, height }: Size): void {
  const middle = { x: width / 2, y: height / 2 };
  const [centre, similar] = [world.apply(middle), nearestSimilarity(world)];
  const shifted = similar.apply(middle);
  world.copyFrom(similar).translate(centre.x - shifted.x, centre.y - shifted.y);
}

/** Mirrors the box back within its own outline, on whichever axis leaves it facing most as it did. */
function unmirror(world: Matrix, before: Matrix, { width, height }: Size): Axis | undefined {
  if (world.determinant * before.determinant > 0) return undefined;
  const keepsDirection = world.a * before.a + world.b * before.b > 0;
  world.append(keepsDirection ? new Matrix(1, 0, 0, -1, 0, height) : new Matrix(-1, 0, 0, 1, width, 0));
  return keepsDirection ? 'y' : 'x';
}
