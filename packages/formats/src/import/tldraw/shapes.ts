import { toPlainText } from '@warpboard/document';
import { Matrix, UNIT_SQUARE } from '@warpboard/editor-utils';
import { leftShareOf } from '@warpboard/renderer';
import { EMBEDDED, mirroredIn, NO_PICTURE, placeholder, sizeOfWords, unknownBody, type Box } from '../bodies';
import { groupBody, type Body, type Draft } from '../draft';
import { numberOf, objectOf, pointOf, positiveOf, stringOf, type Loose } from '../loose';
import { cropBetween } from '../pictures';
import { geoBody } from './geo';
import { lineBody, strokeBody } from './strokes';
import { scaleOf, shadesOf, wordsOf } from './style';

const NOTE_SIDE = 200;

function boxOf(props: Loose, matrix: Matrix): Box {
  return {
    matrix,
    width: Math.abs(numberOf(props.w)),
    height: Math.abs(numberOf(props.h) + numberOf(props.growY)),
  };
}

function textBody(draft: Draft, props: Loose, matrix: Matrix): Body {
  const words = wordsOf(draft, props, 'text');
  const given = positiveOf(props.w, words.fontSize) * scaleOf(props);
  const autoWidth = props.autoSize !== false;
  const size = sizeOfWords(draft, words.text, words.font, words.fontSize, autoWidth ? undefined : given);
  const width = autoWidth ? size.width : given;
  // The stated width of a text that sizes itself is often out of date, and only its corner can be trusted.
  const slack = Math.abs(given - width) < 0.25 * width ? given - width : 0;
  const placed = matrix.clone().append(new Matrix().translate(slack * leftShareOf(words.align, false), 0));
  return {
    type: 'text',
    matrix: placed,
    width,
    height: size.height,
    props: { ...words, autoWidth, stroke: shadesOf(props.color).ink },
  };
}

function imageBody(draft: Draft, props: Loose, box: Box, asset: Loose): Body {
  const { topLeft, bottomRight, isCircle } = objectOf(props.crop);
  const crop = bottomRight ? cropBetween(pointOf(topLeft), pointOf(bottomRight)) : UNIT_SQUARE;
  const [flipX, flipY] = [props.flipX === true, props.flipY === true];
  // Theirs is a part of the flipped picture.
  const unflipped = {
    ...crop,
    x: flipX ? Math.max(0, 1 - crop.x - crop.width) : crop.x,
    y: flipY ? Math.max(0, 1 - crop.y - crop.height) : crop.y,
  };
  const picture = draft.pictures.propsOf(props.assetId, asset.src, box, unflipped);
  if (!picture) return placeholder(draft, box, stringOf(asset.name), NO_PICTURE);
  if (isCircle) draft.remarks.add('A round crop became a square one.');
  return {
    type: 'image',
    ...box,
    matrix: mirroredIn(box, flipX, flipY),
    props: { ...picture, alt: stringOf(props.altText) },
  };
}

/** Any shape but an arrow. `asset` is the props of the one that it names. */
export function bodyOf(draft: Draft, type: unknown, props: Loose, matrix: Matrix, asset: Loose): Body {
  const box = boxOf(props, matrix);
  switch (type) {
    case 'geo':
      return geoBody(draft, props, box);
    case 'text':
      return textBody(draft, props, matrix);
    case 'note': {
      const width = NOTE_SIDE * scaleOf(props);
      const height = width + Math.abs(numberOf(props.growY)) * scaleOf(props);
      return {
        type,
        matrix,
        width,
        height,
        props: { ...wordsOf(draft, props, 'label'), fill: shadesOf(props.color).note },
      };
    }
    case 'draw':
    case 'highlight':
      return strokeBody(props, matrix, type === 'highlight');
    case 'line':
      return lineBody(props, matrix);
    case 'frame':
      return { type, ...box, props: { text: draft.words(stringOf(props.name) || 'Frame'), fill: '#ffffff' } };
    case 'group':
      return groupBody();
    case 'image':
      return imageBody(draft, props, box, asset);
    case 'bookmark':
    case 'embed':
    case 'video': {
      const words = [asset.title, asset.name, asset.description, props.url]
        .map((each) => stringOf(each))
        .filter(Boolean);
      return placeholder(draft, box, words.join('\n'), EMBEDDED);
    }
    default:
      return unknownBody(draft, box, type, toPlainText(wordsOf(draft, props, 'label').text));
  }
}
