import { isObject, isSafeLink } from '@warpboard/document';
import { checkCount, checkDepth } from '@warpboard/editor';
import { fromFlat, Matrix, type Steps } from '@warpboard/editor-utils';
import type { EndName } from '@warpboard/elements';
import { bodyThrough, NO_ELEMENT } from '../bodies';
import { groupBody, PIECES_PER_STEP, type Draft, type Piece } from '../draft';
import { numberOf, objectOf, positiveOf, stringOf, type Loose } from '../loose';
import { arrowBody, type Binding } from './arrow';
import { marksOf } from './geo';
import { addPages } from './pages';
import { bodyOf } from './shapes';
import { byIndex } from './strokes';
import { strokeOf } from './style';

/** A shape in its place on a page. */
interface Placed {
  readonly shape: Loose;
  readonly page: number;
  readonly matrix: Matrix;
  readonly opacity: number;
  readonly parent: Placed | undefined;
}

/** Those that are read, and those that only say how the app was left. */
const KNOWN_RECORD = /^(page|shape|asset|binding|document|camera|pointer|instance|user)/;
const HOLDERS = new Set<unknown>(['group', 'frame']);

/** Parents first and bottom first. A shape whose parent is missing, or is inside it, goes on the first page. */
function* place(shapes: readonly Loose[], pages: readonly Loose[]): Steps<Placed[]> {
  const children = new Map<unknown, Loose[]>();
  for (const shape of shapes) {
    if (!children.has(shape.parentId)) children.set(shape.parentId, []);
    children.get(shape.parentId)!.push(shape);
  }
  const placed = new Map<Loose, Placed>();
  function* visit(shape: Loose, page: number, above: Placed | undefined, depth: number): Steps<void> {
    if (placed.has(shape)) return;
    checkDepth(depth);
    if (placed.size % PIECES_PER_STEP === 0) yield 0;
    const matrix = new Matrix()
      .rotate(numberOf(shape.rotation))
      .translate(numberOf(shape.x), numberOf(shape.y));
    // Opacity was once a prop, and a string.
    const opacity = numberOf(shape.opacity, positiveOf(Number(stringOf(objectOf(shape.props).opacity)), 1));
    const parent = !above || HOLDERS.has(above.shape.type) ? above : above.parent;
    const own = { shape, page, matrix: above ? matrix.prepend(above.matrix) : matrix, opacity, parent };
    placed.set(shape, own);
    yield* visitChildren(shape.id, page, own, depth + 1);
  }
  function* visitChildren(id: unknown, page: number, above: Placed | undefined, depth: number): Steps<void> {
    const list = (id !== undefined && children.get(id)) || [];
    children.delete(id);
    for (const child of list.sort(byIndex)) yield* visit(child, page, above, depth);
  }
  for (const [index, { id }] of pages.entries()) yield* visitChildren(id, index, undefined, 0);
  const ids = new Set(shapes.map(({ id }) => id));
  const strays = shapes.filter(({ parentId }) => !ids.has(parentId)).sort(byIndex);
  for (const shape of [...strays, ...shapes]) yield* visit(shape, 0, undefined, 0);
  return [...placed.values()];
}

/** Converts the records of a store, at any version of its schema: each field is read in every form that it has had. */
export function* draftTldraw(values: readonly unknown[], draft: Draft): Steps<void> {
  checkCount(values.length);
  const records = values.filter(isObject).filter(({ typeName }) => KNOWN_RECORD.test(stringOf(typeName)));
  if (records.length < values.length) draft.remarks.add(NO_ELEMENT, values.length - records.length);
  const ofType = (name: string): Loose[] => records.filter(({ typeName }) => typeName === name);
  const pages = ofType('page').sort(byIndex);
  const assets = new Map(ofType('asset').map(({ id, props }) => [id, objectOf(props)]));
  const bindings = new Map(
    ofType('binding').map((binding) => [
      `${stringOf(binding.fromId)}/${stringOf(objectOf(binding.props).terminal)}`,
      binding,
    ]),
  );
  const placed = yield* place(ofType('shape'), pages);
  const byId = new Map(placed.map((each) => [each.shape.id, each]));
  const pieces = new Map<Placed | undefined, Piece>();

  const bindingOf = ({ shape, page }: Placed, name: EndName): Binding | undefined => {
    const inline = objectOf(objectOf(shape.props)[name]);
    const record =
      inline.type === 'binding'
        ? { toId: inline.boundShapeId, props: inline }
        : bindings.get(`${stringOf(shape.id)}/${name}`);
    const target = byId.get(record?.toId);
    return (
      record && {
        target: target?.page === page ? pieces.get(target) : undefined,
        props: objectOf(record.props),
      }
    );
  };

  const isArrow = ({ shape }: Placed): boolean => shape.type === 'arrow';
  // Arrows come last, since they need their targets.
  for (const each of [...placed.filter((other) => !isArrow(other)), ...placed.filter(isArrow)]) {
    if (pieces.size % PIECES_PER_STEP === 0) yield pieces.size / placed.length;
    const { shape, matrix, opacity } = each;
    const props = objectOf(shape.props);
    const asset = assets.get(props.assetId) ?? {};
    draft.checkNumbers(shape.x, shape.y, props.w, props.h);
    const body = isArrow(each)
      ? arrowBody(draft, props, matrix, (name) => bindingOf(each, name))
      : bodyOf(draft, shape.type, props, matrix, asset);
    // A picture or video that is kept on the web leaves its address.
    const source = stringOf(asset.src);
    const link = draft.link(props.url) ?? (isSafeLink(source) ? source : undefined);
    pieces.set(each, draft.piece(body, { opacity, link, locked: shape.isLocked === true }));
  }

  const onPages = (pages.length > 0 ? pages : [{ name: '' }]).map(({ name }) => ({
    name: stringOf(name),
    pieces: [] as Piece[],
  }));
  const holders = new Set(placed.map(({ parent }) => parent));
  for (const each of placed) {
    const piece = { ...pieces.get(each)!, parent: pieces.get(each.parent) };
    if (piece.type !== 'group' || holders.has(each))
      onPages[each.page]!.pieces.push(...withMarks(draft, piece, objectOf(each.shape.props)));
  }
  addPages(draft, onPages);
}

/** A crossed or ticked box is a group of the box and its marks. */
function withMarks(draft: Draft, piece: Piece, props: Loose): Piece[] {
  const marks = marksOf(props, piece);
  if (marks.length === 0) return [piece];
  const parent = draft.piece(groupBody(), { parent: piece.parent });
  const lines = marks.map((mark) =>
    draft.piece(bodyThrough('line', fromFlat(mark), piece.matrix, strokeOf(props)), {
      parent,
      opacity: piece.opacity,
    }),
  );
  return [parent, { ...piece, parent }, ...lines];
}
