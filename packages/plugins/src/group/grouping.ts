import { ordersAbove, withFields, type ElementRecord, type Id } from '@warpboard/document';
import { emptiedGroups, ordersBeside, placedAt, type Editor } from '@warpboard/editor';
import { Matrix } from '@warpboard/editor-utils';
import { Flag, outermost, type ViewModel } from '@warpboard/renderer';

const ancestorsOf = ({ parent }: ViewModel): ViewModel[] => (parent ? [parent, ...ancestorsOf(parent)] : []);

function reparented(
  view: ViewModel,
  parent: Id | undefined,
  order: string,
  parentWorld?: Matrix,
): ElementRecord {
  return withFields(placedAt(view.record, view.world, parentWorld), { parent, order });
}

export function group(editor: Editor, ids: readonly Id[]): Id | undefined {
  const members = editor.scene.inStackingOrder(outermost(editor.viewsOf(ids)));
  if (members.length < 2) return undefined;

  const top = members.at(-1)!;
  // In stacking order, whatever holds the first and the last holds all between.
  const parent = ancestorsOf(members[0]!).find((above) => ancestorsOf(top).includes(above));
  const neighbour = [top, ...ancestorsOf(top)].find((view) => view.parent === parent)!;
  const [order] = ordersBeside(parent?.children ?? editor.scene.roots, neighbour, 'above', 1);
  const id = editor.createId();
  const bare = {
    id,
    type: 'group',
    order: order!,
    localTransform: new Matrix().toArray(),
    width: 0,
    height: 0,
    props: {},
  };
  // The group keeps the turn of the box that was on screen round its members.
  const turn = members.every((view) => editor.selection.has(view)) ? editor.selection.state.rotation : 0;
  const world = (turn === 0 && parent?.world) || new Matrix().rotate(turn);
  const orders = ordersAbove(null, members.length);

  editor.commit(
    {
      put: [
        withFields(placedAt(bare, world, parent?.world), { parent: parent?.id }),
        ...members.map((view, i) =>
          view.parent === parent && turn === 0 && !(view.flags & Flag.follows)
            ? { ...view.record, parent: id, order: orders[i]! }
            : reparented(view, id, orders[i]!, world),
        ),
      ],
      remove: emptiedGroups(editor.types, new Set(members.filter((view) => view.parent)), parent).map(
        (view) => view.id,
      ),
    },
    { select: [id] },
  );
  return id;
}

export function ungroup(editor: Editor, ids: readonly Id[]): void {
  const isGroup = (view: ViewModel): boolean => editor.types.of(view.record)?.isGroup === true;
  const views = editor.viewsOf(ids);
  dissolve(
    editor,
    outermost(views.filter(isGroup)),
    views.filter((view) => !isGroup(view)),
  );
}

/** Removes elements but not their children, and selects those along with `others`. */
export function dissolve(
  editor: Editor,
  groups: readonly ViewModel[],
  others: readonly ViewModel[] = [],
): void {
  const freed = groups.flatMap((view) => {
    const { parent, children, record } = view;
    const orders = ordersBeside(parent?.children ?? editor.scene.roots, view, 'above', children.length);
    return children.map((child, i) => {
      const opacity = (child.record.opacity ?? 1) * (record.opacity ?? 1);
      const look = {
        opacity: opacity < 1 ? opacity : undefined,
        hidden: child.record.hidden ?? record.hidden,
      };
      return withFields(reparented(child, parent?.id, orders[i]!, parent?.world), look);
    });
  });
  const select = [...others, ...freed].map(({ id }) => id);
  editor.commit({ put: freed, remove: groups.map(({ id }) => id) }, { select });
}
