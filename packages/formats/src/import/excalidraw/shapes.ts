import { isObject, type Props } from '@warpboard/document';
import { UNIT_SQUARE, type Rect } from '@warpboard/editor-utils';
import { visibleColor } from '@warpboard/renderer';
import { EMBEDDED, mirroredIn, NO_PICTURE, placeholder, unknownBody, type Box } from '../bodies';
import type { Draft, Body } from '../draft';
import { entryOf, numberOf, objectOf, pointOf, positiveOf, stringOf, type Loose } from '../loose';
import { cropBetween } from '../pictures';
import { freehandBody, lineBody } from './lines';
import { boxOf, fillOf, isRound, strokeOf } from './style';
import { labelProps, textBody, wordsOf } from './words';

const ROUNDING = { share: 0.25, adaptive: 3, most: 32 };
/** Its corners are parabolas. A circle this much smaller cuts off as much. */
const AS_CIRCLE = 0.85;

function radiusOf(element: Loose, { width, height }: Box): number {
  const { type, value } = objectOf(element.roundness);
  return (
    AS_CIRCLE *
    Math.min(
      ROUNDING.share * Math.min(width, height),
      type === ROUNDING.adaptive ? positiveOf(value, ROUNDING.most) : Infinity,
    )
  );
}

/** In the picture's pixels. */
function cropOf(value: unknown): Rect {
  if (!isObject(value)) return UNIT_SQUARE;
  const [wide, high] = [positiveOf(value.naturalWidth, 1), positiveOf(value.naturalHeight, 1)];
  const { x, y } = pointOf(value);
  return cropBetween(
    { x: x / wide, y: y / high },
    { x: (x + numberOf(value.width)) / wide, y: (y + numberOf(value.height)) / high },
  );
}

function imageBody(draft: Draft, element: Loose, box: Box, files: Loose): Body {
  const { dataURL } = objectOf(entryOf(files, element.fileId));
  const props = draft.pictures.propsOf(element.fileId, dataURL, box, cropOf(element.crop));
  if (!props) return placeholder(draft, box, stringOf(element.fileName), NO_PICTURE);
  const scale = pointOf(element.scale);
  return { type: 'image', ...box, matrix: mirroredIn(box, scale.x < 0, scale.y < 0), props };
}

/** The types that can have a label of ours. */
export const CONTAINERS = new Set<unknown>(['rectangle', 'ellipse', 'diamond', 'stickynote', 'arrow']);

/** Any element but an arrow. */
export function bodyOf(draft: Draft, element: Loose, label: Loose | undefined, files: Loose): Body {
  const box = boxOf(element);
  const shape = (type: string, own?: Props): Body => {
    const body = { type, ...box, props: { ...strokeOf(element), ...fillOf(element), ...own } };
    return label ? { ...body, props: { ...body.props, ...labelProps(draft, label, body) } } : body;
  };
  switch (element.type) {
    case 'rectangle':
      return isRound(element) ? shape('rounded-box', { radius: radiusOf(element, box) }) : shape('rectangle');
    case 'ellipse':
    case 'diamond':
      return shape(element.type);
    case 'stickynote':
      return {
        type: 'note',
        ...box,
        props: { fill: visibleColor(fillOf(element).fill), ...(label && wordsOf(draft, label).props) },
      };
    case 'text':
      return textBody(draft, element);
    case 'line':
    case 'draw':
      return lineBody(element);
    case 'freedraw':
      return freehandBody(element);
    case 'image':
      return imageBody(draft, element, box, files);
    case 'frame':
    case 'magicframe':
      return { type: 'frame', ...box, props: { text: draft.words(stringOf(element.name, 'Frame')) } };
    case 'embeddable':
    case 'iframe':
      return placeholder(draft, box, stringOf(element.link), EMBEDDED);
    default:
      return unknownBody(draft, box, element.type, stringOf(element.text));
  }
}
