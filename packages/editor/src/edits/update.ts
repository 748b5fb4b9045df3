import type { ElementRecord, Id } from '@warpboard/document';
import { Matrix, transformRect, type Rect } from '@warpboard/editor-utils';
import { decomposeLocalTransform, type ViewModel } from '@warpboard/renderer';
import type { Editor } from '../editor';
import { checkFields, withAppearance, type ElementUpdate } from './element-input';
import { matrixOf, placedAt, placementOf, type Placement } from './placement';
import { reboxRecords } from './transform';

const PLACEMENT_KEYS = ['x', 'y', 'width', 'height', 'rotation', 'skew', 'flip'] as const;

const hasNoOwnBox = ({ types }: Editor, record: ElementRecord): boolean =>
  types.of(record)?.isGroup === true || types.isConnector(record);

/** The box that an element's position and size refer to, in its own space. */
export function boxOf(editor: Editor, view: ViewModel, record = view.record): Rect {
  return hasNoOwnBox(editor, record)
    ? view.localBounds
    : { x: 0, y: 0, width: record.width, height: record.height };
}

const depthOf = (view: ViewModel): number => (view.parent ? 1 + depthOf(view.parent) : 0);
const ratio = (to: number, from: number): number => (from === 0 ? 1 : to / from);

/** Checked records for the updates. Nothing is committed. */
export function updateRecords(editor: Editor, updates: readonly ElementUpdate[]): ElementRecord[] {
  const staged = new Map<Id, ElementRecord>();
  const recordOf = (view: ViewModel): ElementRecord => staged.get(view.id) ?? view.record;
  const worldOf = (view: ViewModel): Matrix => {
    const { localTransform } = recordOf(view);
    const local = localTransform === view.record.localTransform ? view.local : Matrix.from(localTransform);
    return view.parent ? local.prepend(worldOf(view.parent)) : local;
  };

  /** The world matrix that each group placed so far has put its contents through. */
  const groupMoves = new Map<ViewModel, Matrix>();
  const moveOver = (view: ViewModel | undefined): Matrix | undefined =>
    view && (groupMoves.get(view) ?? moveOver(view.parent));
  const stagedBoxOf = (view: ViewModel): Rect => {
    const box = boxOf(editor, view, recordOf(view));
    const move = editor.types.of(view.record)?.isGroup && moveOver(view);
    if (!move) return box;
    const { scale } = decomposeLocalTransform(view.world.prepend(move), 0, 0);
    return transformRect(box, new Matrix().scale(Math.abs(scale.x), scale.y));
  };

  const placeElement = (view: ViewModel, to: Placement): void => {
    let record = recordOf(view);
    if (to.width !== record.width || to.height !== record.height) {
      const [scaleX, scaleY] = [ratio(to.width, record.width), ratio(to.height, record.height)];
      record = editor.types.resized(record, { width: to.width, height: to.height, scaleX, scaleY });
    }
    // The type may have changed the size, and with it the centre to turn about.
    const world = matrixOf({ ...to, width: record.width, height: record.height });
    staged.set(view.id, placedAt(record, world, view.parent && worldOf(view.parent)));
  };

  const placeGroup = (view: ViewModel, to: Placement): void => {
    const from = placementOf(view.world, view.localBounds);
    // This starts from the committed contents, so an earlier stretch of them is dropped.
    if (moveOver(view)) for (const child of view.children) child.walk(({ id }) => staged.delete(id));
    const stretch = new Matrix().scale(ratio(to.width, from.width), ratio(to.height, from.height));
    groupMoves.set(view, matrixOf(to).append(stretch).append(matrixOf(from).invert()));
    for (const record of reboxRecords(editor.types, [view], from, to)) {
      const isOwn = record.id === view.id;
      const parentWorld = view.parent && worldOf(view.parent);
      const world = Matrix.from(record.localTransform).prepend(view.parent?.world ?? Matrix.IDENTITY);
      staged.set(
        record.id,
        isOwn ? placedAt({ ...recordOf(view), props: record.props }, world, parentWorld) : record,
      );
    }
  };

  const checked = updates.map((update, index) => {
    checkFields(update, 'id', `Update ${index}`);
    const view = editor.scene.get(update.id);
    if (!view) throw new Error(`There is no element with the id "${update.id}".`);
    return { update, view, depth: depthOf(view) };
  });
  // Outermost first, so that a child's position in the world holds even if its group moves too.
  for (const { update, view } of checked.sort((a, b) => a.depth - b.depth)) {
    const given = PLACEMENT_KEYS.filter((key) => update[key] !== undefined);
    if (given.length > 0) {
      const from = placementOf(worldOf(view), stagedBoxOf(view));
      const to = { ...from, ...Object.fromEntries(given.map((key) => [key, update[key]])) };
      const differs = given.some((key) => to[key] !== from[key]);
      if (differs && hasNoOwnBox(editor, view.record)) placeGroup(view, to);
      else if (differs) placeElement(view, to);
    }
    const record = withAppearance(recordOf(view), update);
    const valid = update.props && editor.types.validate(record.type, update.props, `Element ${view.id}`);
    const props = valid && editor.types.mapPoints(record.type, valid, () => worldOf(view).invert());
    staged.set(view.id, props ? editor.types.withProps(record, props) : record);
  }
  return [...staged.values()];
}
