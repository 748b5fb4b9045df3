import { isObject, linkify, type RichText } from '@warpboard/document';
import { checkCount, checkDepth } from '@warpboard/editor';
import {
  Matrix,
  pointInRect,
  rectAround,
  rectCentre,
  rectContains,
  subtract,
  type Point,
  type Rect,
  type Steps,
} from '@warpboard/editor-utils';
import { INK } from '@warpboard/elements';
import { translucent } from '@warpboard/renderer';
import Flatbush from 'flatbush';
import {
  EMBEDDED,
  fontSizeWithin,
  LOOSE_END,
  NO_ELEMENT,
  placeholder,
  unknownBody,
  type Box,
} from '../bodies';
import { PIECES_PER_STEP, type Body, type Draft, type Piece } from '../draft';
import { colorOf, entryOf, listOf, numberOf, objectOf, pointOf, stringOf, type Loose } from '../loose';
import { fromMarkdown } from './markdown';

/** The format leaves its six presets to each program. */
const PRESETS = { 1: '#e03131', 2: '#e8750c', 3: '#d9a400', 4: '#2f9e44', 5: '#0c9fb0', 6: '#7950f2' };
const PLAIN = '#9a9ca5';
const CARD = { radius: 8, padding: 18, fontSize: 16, tint: 0.08 };
const SIDES = {
  top: { x: 0.5, y: 0 },
  right: { x: 1, y: 0.5 },
  bottom: { x: 0.5, y: 1 },
  left: { x: 0, y: 0.5 },
};
const EDGE_GAP = 2;
const LABEL_WIDTH = 280;

const inkOf = ({ color }: Loose): string => entryOf(PRESETS, color) ?? colorOf(color, PLAIN);

const rectOf = (node: Loose): Rect => ({
  ...pointOf(node),
  width: Math.abs(numberOf(node.width)),
  height: Math.abs(numberOf(node.height)),
});

/** A card scrolls in Obsidian. Here its words shrink to fit. */
function card(draft: Draft, node: Loose, box: Box, text: RichText): Body {
  const { radius, padding, tint } = CARD;
  const room = {
    width: Math.max(box.width / 2, box.width - 2 * padding),
    height: Math.max(box.height / 2, box.height - 2 * padding),
  };
  const fontSize = fontSizeWithin(draft, text, 'sans', CARD.fontSize, room);
  const stroke = inkOf(node);
  const fill = stroke === PLAIN ? '#ffffff' : translucent(stroke, tint);
  return {
    type: 'rounded-box',
    ...box,
    props: {
      radius,
      padding,
      stroke,
      fill,
      text,
      fontSize,
      align: 'left',
      verticalAlign: 'top',
      textColor: INK,
    },
  };
}

function bodyOf(draft: Draft, node: Loose): Body {
  const { x, y, width, height } = rectOf(node);
  const box = { matrix: new Matrix().translate(x, y), width, height };
  switch (node.type) {
    case 'text':
      return card(draft, node, box, fromMarkdown(draft, stringOf(node.text)));
    case 'link':
      draft.remarks.add(EMBEDDED);
      return card(draft, node, box, linkify(draft.words(stringOf(node.url))));
    case 'file':
      return placeholder(
        draft,
        box,
        stringOf(node.file) + stringOf(node.subpath),
        'A file that the canvas refers to shows as a box with its name.',
      );
    case 'group':
      if (node.background) draft.remarks.add('A group’s background picture is not in the file.');
      return {
        type: 'frame',
        ...box,
        props: { text: draft.words(stringOf(node.label)), fill: translucent(inkOf(node), CARD.tint) },
      };
    default:
      return unknownBody(draft, box, node.type, stringOf(node.text));
  }
}

/** Where no side is given, the one that faces the other node. */
function anchorOf(side: unknown, own: Rect, other: Rect): Point {
  const { x, y } = subtract(rectCentre(other), rectCentre(own));
  const facing =
    Math.abs(x) * own.height > Math.abs(y) * own.width
      ? x > 0
        ? 'right'
        : 'left'
      : y > 0
        ? 'bottom'
        : 'top';
  const middle = entryOf(SIDES, side) ?? SIDES[facing];
  const beyond = (share: number, size: number): number =>
    share + ((2 * share - 1) * EDGE_GAP) / Math.max(1, size);
  return { x: beyond(middle.x, own.width), y: beyond(middle.y, own.height) };
}

interface Node {
  readonly node: Loose;
  readonly rect: Rect;
  readonly piece: Piece;
}

/** An end whose node is missing lies a little way from the other. */
function edgeBody(draft: Draft, edge: Loose, from: Node | undefined, to: Node | undefined): Body {
  const beside = ({ rect }: Node, way: number): Rect => ({
    ...pointInRect(rect, 0.5 + way, 0.5),
    width: 0,
    height: 0,
  });
  const rects = [from?.rect ?? beside(to!, -1), to?.rect ?? beside(from!, 1)] as const;
  const anchors = [anchorOf(edge.fromSide, rects[0], rects[1]), anchorOf(edge.toSide, rects[1], rects[0])];
  const tips = anchors.map(({ x, y }, i) => pointInRect(rects[i]!, x, y));
  const { x, y, width, height } = rectAround(tips);
  const [start, end] = [from, to].map((node, i) =>
    node ? { target: node.piece.id, anchor: anchors[i], exact: true } : subtract(tips[i]!, { x, y }),
  );
  const props = {
    start,
    end,
    route: 'curved',
    flowing: true,
    stroke: inkOf(edge),
    startHead: edge.fromEnd === 'arrow' ? 'triangle' : 'none',
    endHead: edge.toEnd === 'none' ? 'none' : 'triangle',
    text: draft.words(stringOf(edge.label)),
    fontSize: CARD.fontSize,
    textColor: INK,
    labelWidth: edge.label ? LABEL_WIDTH : undefined,
  };
  return { type: 'arrow', matrix: new Matrix().translate(x, y), width, height, props };
}

/** A group has no list of members: it holds whatever lies within it. This gives the smallest such group. */
function holderFinder(nodes: readonly Node[]): (node: Node) => Node | undefined {
  const groups = nodes
    .filter(({ node }) => node.type === 'group')
    .sort((a, b) => a.rect.width * a.rect.height - b.rect.width * b.rect.height);
  if (groups.length === 0) return () => undefined;
  const ranks = new Map(groups.map((group, rank) => [group, rank]));
  const index = new Flatbush(groups.length);
  for (const { rect } of groups) index.add(rect.x, rect.y, rect.x + rect.width, rect.y + rect.height);
  index.finish();
  return (node) => {
    const { x, y } = node.rect;
    const under = index.search(x, y, x, y);
    checkDepth(under.length);
    return groups[
      Math.min(
        ...under.filter(
          (rank) => rank > (ranks.get(node) ?? -1) && rectContains(groups[rank]!.rect, node.rect),
        ),
      )
    ];
  };
}

/** Converts a JSON Canvas. Its groups become frames. */
export function* draftCanvas(canvas: Loose, draft: Draft): Steps<void> {
  const [givenNodes, edges] = [listOf(canvas.nodes), listOf(canvas.edges)];
  const count = givenNodes.length + edges.length;
  checkCount(count);
  const nodes: Node[] = [];
  for (const node of givenNodes) {
    yield (0.8 * nodes.length) / count;
    if (!isObject(node)) {
      draft.remarks.add(NO_ELEMENT);
      continue;
    }
    draft.checkNumbers(node.x, node.y, node.width, node.height);
    nodes.push({
      node,
      rect: rectOf(node),
      piece: draft.piece(bodyOf(draft, node), { link: draft.link(node.url) }),
    });
  }
  const holderOf = holderFinder(nodes);
  for (const node of nodes) {
    if (draft.pieces.length % PIECES_PER_STEP === 0) yield 0.8;
    draft.pieces.push({ ...node.piece, parent: holderOf(node)?.piece });
  }
  const byId = new Map(nodes.map((each) => [each.node.id, each]));
  for (const edge of edges.map(objectOf)) {
    if (draft.pieces.length % PIECES_PER_STEP === 0) yield 0.9;
    const [from, to] = [byId.get(edge.fromNode), byId.get(edge.toNode)];
    if (!from && !to) {
      draft.remarks.add('An arrow between two missing elements was left out.');
      continue;
    }
    if (!from || !to) draft.remarks.add(LOOSE_END);
    draft.pieces.push(draft.piece(edgeBody(draft, edge, from, to)));
  }
}
