import { add, cross, direction, lerp, rotationAbout, subtract } from '@warpboard/editor-utils';
import { entryOf, listOf, numberOf, objectOf, pointOf, positiveOf, type Loose } from '../loose';

const COLORS = { gray: 'grey', lightGray: 'grey', cyan: 'light-blue', indigo: 'blue', blue: 'light-blue' };
const SIZES = { small: 's', medium: 'm', large: 'l' };
/** Its texts were 28, 48 and 96 units, against today's 18, 24 and 36. */
const TEXT_SCALES = { small: 28 / 18, medium: 2, large: 96 / 36 };
const FONTS = { script: 'draw', sans: 'sans', erif: 'serif', serif: 'serif', mono: 'mono' };

function arrowProps(shape: Loose, bindings: Loose): Loose {
  const handles = objectOf(shape.handles);
  const pointAt = (name: string) => pointOf(objectOf(handles[name]).point);
  const [start, end] = [pointAt('start'), pointAt('end')];
  const terminal = (name: string): Loose => {
    const binding = entryOf(bindings, objectOf(handles[name]).bindingId);
    const { toId, point } = objectOf(binding);
    return {
      ...pointAt(name),
      ...(!!binding && { type: 'binding', boundShapeId: toId, normalizedAnchor: point }),
    };
  };
  const decorations = objectOf(shape.decorations);
  return {
    start: terminal('start'),
    end: terminal('end'),
    bend: shape.bend
      ? cross(direction(subtract(end, start)), subtract(pointAt('bend'), lerp(start, end, 0.5)))
      : 0,
    arrowheadStart: decorations.start ? 'arrow' : 'none',
    arrowheadEnd: decorations.end ? 'arrow' : 'none',
  };
}

function upgradeShape(shape: Loose, page: Loose): Loose {
  const style = objectOf(shape.style);
  const radius = pointOf(shape.radius);
  const size = shape.radius ? add(radius, radius) : pointOf(shape.size);
  const color = entryOf(COLORS, style.color) ?? style.color;
  const shared = {
    w: size.x,
    h: size.y,
    color,
    labelColor: color,
    size: entryOf(SIZES, style.size),
    dash: style.dash,
    fill: style.isFilled ? 'solid' : 'none',
    font: entryOf(FONTS, style.font),
    text: shape.text ?? shape.label,
    assetId: shape.assetId,
  };
  const geo = { type: 'geo', geo: shape.type };
  const kinds: Record<string, () => Loose> = {
    rectangle: () => geo,
    ellipse: () => geo,
    triangle: () => geo,
    sticky: () => ({ type: 'note', align: style.textAlign, growY: Math.max(0, size.y - size.x) }),
    text: () => ({
      align: style.textAlign,
      scale: (entryOf(TEXT_SCALES, style.size) ?? 1) * positiveOf(style.scale, 1),
    }),
    draw: () => ({ segments: [{ points: listOf(shape.points).map(pointOf) }], isClosed: style.isFilled }),
    arrow: () => arrowProps(shape, objectOf(page.bindings)),
  };
  const { type = shape.type, ...own } = entryOf(kinds, shape.type)?.() ?? {};
  // Shapes turned about their middle, and a group's members were placed on the page and not in the group.
  const isGroup = type === 'group';
  const rotation = isGroup ? 0 : numberOf(shape.rotation);
  const corner = rotationAbout({ x: size.x / 2, y: size.y / 2 }, rotation).apply({ x: 0, y: 0 });
  return {
    typeName: 'shape',
    id: shape.id,
    parentId: shape.parentId,
    type,
    rotation,
    isLocked: shape.isLocked,
    ...(!isGroup && add(pointOf(shape.point), corner)),
    props: { ...shared, ...own },
  };
}

const inOrder = (table: unknown): Loose[] =>
  Object.values(objectOf(table))
    .map(objectOf)
    .sort((a, b) => numberOf(a.childIndex) - numberOf(b.childIndex));

/** A document from before 2023, as records. They have no index, and so stack in the order given. */
export function upgradeFirstTldraw(document: Loose, moreAssets: Loose): Loose[] {
  const assets = inOrder({ ...moreAssets, ...objectOf(document.assets) }).map((asset) => ({
    typeName: 'asset',
    id: asset.id,
    props: asset,
  }));
  const pages = inOrder(document.pages).flatMap((page) => [
    { typeName: 'page', id: page.id, name: page.name },
    ...inOrder(page.shapes).map((shape) => upgradeShape(shape, page)),
  ]);
  return [...assets, ...pages];
}
