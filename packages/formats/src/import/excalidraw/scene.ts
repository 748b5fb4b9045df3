import { isObject } from '@warpboard/document';
import { checkCount, checkDepth } from '@warpboard/editor';
import type { Steps } from '@warpboard/editor-utils';
import { NO_FILL } from '@warpboard/elements';
import { visibleColor } from '@warpboard/renderer';
import { NO_ELEMENT } from '../bodies';
import { groupBody, PIECES_PER_STEP, type Draft, type Piece } from '../draft';
import { colorOf, listOf, numberOf, objectOf, type Loose } from '../loose';
import { arrowBody } from './lines';
import { bodyOf, CONTAINERS } from './shapes';

const isFrame = ({ type }: Loose): boolean => type === 'frame' || type === 'magicframe';

/** Lines could have heads and bindings too, for a while. */
const isArrow = ({ type, startArrowhead, endArrowhead }: Loose): boolean =>
  type === 'arrow' || (type === 'line' && !!(startArrowhead || endArrowhead));

/** The texts that are labels, by their containers. Any other text stands by itself. */
function labelsIn(elements: readonly Loose[], byId: ReadonlyMap<unknown, Loose>): Map<Loose, Loose> {
  const labels = new Map<Loose, Loose>();
  for (const text of elements) {
    const container = text.type === 'text' && text.containerId ? byId.get(text.containerId) : undefined;
    if (container && CONTAINERS.has(container.type) && !labels.has(container)) labels.set(container, text);
  }
  return labels;
}

/** Innermost first. */
function groupsOf({ groupIds }: Loose): string[] {
  const ids = listOf(groupIds);
  checkDepth(ids.length);
  return ids.length > 0 ? [...new Set(ids.filter((id) => typeof id === 'string'))] : [];
}

/** The list's own order is the stacking order. `index`, where there is one, only repeats it. */
export function* draftExcalidraw(scene: Loose, draft: Draft): Steps<void> {
  if (!Array.isArray(scene.elements)) throw new Error('It has no list of elements.');
  checkCount(scene.elements.length);
  const { remarks } = draft;
  const objects = scene.elements.filter(isObject);
  if (objects.length < scene.elements.length) remarks.add(NO_ELEMENT, scene.elements.length - objects.length);
  const live = objects.filter(({ isDeleted, type }) => !isDeleted && type !== 'selection');
  const byId = new Map<unknown, Loose>();
  for (const element of live)
    if (element.id !== undefined && !byId.has(element.id)) byId.set(element.id, element);
  yield 0;
  const labels = labelsIn(live, byId);
  const taken = new Set(labels.values());
  const elements = live.filter((element) => !taken.has(element));

  const pieces = new Map<Loose | undefined, Piece>();
  const files = objectOf(scene.files);
  const pieceOf = (id: unknown): Piece | undefined => pieces.get(byId.get(id));
  const memberCounts = new Map<string, number>();
  // Arrows come last, since they need their targets.
  for (const element of [...elements.filter((each) => !isArrow(each)), ...elements.filter(isArrow)]) {
    if (pieces.size % PIECES_PER_STEP === 0) yield (0.9 * pieces.size) / elements.length;
    draft.checkNumbers(element.x, element.y, element.width, element.height);
    const label = labels.get(element);
    const body = isArrow(element)
      ? arrowBody(draft, element, label, pieceOf)
      : bodyOf(draft, element, label, files);
    const rest = {
      opacity: numberOf(element.opacity, 100) / 100,
      locked: element.locked === true,
      link: draft.link(element.link ?? label?.link),
    };
    pieces.set(element, draft.piece(body, rest));
    for (const id of groupsOf(element)) memberCounts.set(id, (memberCounts.get(id) ?? 0) + 1);
  }

  const groups = new Map<string, Piece>();
  for (const [index, element] of elements.entries()) {
    if (index % PIECES_PER_STEP === 0) yield 0.9 + (0.1 * index) / elements.length;
    const frame = byId.get(element.frameId);
    let parent = frame && isFrame(frame) && !isFrame(element) ? pieces.get(frame) : undefined;
    // A group may hold a frame and its contents, which go along with the frame.
    const beyond = new Set(parent && groupsOf(frame!));
    for (const id of groupsOf(element).reverse()) {
      if (memberCounts.get(id) === 1 || beyond.has(id)) continue;
      const key = `${parent?.id}/${id}`;
      if (!groups.has(key)) {
        groups.set(key, draft.piece(groupBody(), { parent }));
        draft.pieces.push(groups.get(key)!);
      }
      parent = groups.get(key);
    }
    draft.pieces.push({ ...pieces.get(element)!, parent });
  }

  const background = colorOf(objectOf(scene.appState).viewBackgroundColor, NO_FILL);
  if (visibleColor(background) && !/^(#fff|#ffffff|white)$/i.test(background))
    remarks.add('The board’s background colour was not kept.');
}
