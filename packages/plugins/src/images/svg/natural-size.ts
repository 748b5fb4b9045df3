import type { Size } from '@warpboard/editor-utils';

/** What a browser gives a picture that states no size. */
const DEFAULT_SIZE: Size = { width: 300, height: 150 };
/** A view box smaller than any icon, such as 0 0 1 1, gives only proportions. */
const MIN_VIEW_BOX = 12;
/** An SVG's `pixels` are this on the longer side: 1024 units at the greatest zoom. */
const NOMINAL_SIDE = 2 ** 18;

const PIXELS_PER = new Map(
  Object.entries({
    '': 1,
    px: 1,
    pt: 96 / 72,
    pc: 16,
    in: 96,
    cm: 96 / 2.54,
    mm: 96 / 25.4,
    em: 16,
    rem: 16,
    ex: 8,
  }),
);

const isLength = (value: number): boolean => value > 0 && value < Infinity;

function lengthOf(text: string | null): number | undefined {
  const unit = /[a-z%]*$/.exec(text?.trim().toLowerCase() ?? '')![0];
  const length = parseFloat(text ?? '') * (PIXELS_PER.get(unit) ?? NaN);
  return isLength(length) ? length : undefined;
}

function viewBoxOf(text: string | null): Size | undefined {
  const [, , width = 0, height = 0] =
    text
      ?.trim()
      .split(/[\s,]+/)
      .map(Number) ?? [];
  return isLength(width) && isLength(height) ? { width, height } : undefined;
}

/** The size in CSS pixels that the root element's attributes ask for. */
export function naturalSize(root: Pick<Element, 'getAttribute'>): Size {
  const width = lengthOf(root.getAttribute('width'));
  const height = lengthOf(root.getAttribute('height'));
  const box = viewBoxOf(root.getAttribute('viewBox'));
  if (!box || (width && height))
    return { width: width ?? DEFAULT_SIZE.width, height: height ?? DEFAULT_SIZE.height };
  if (width) return { width, height: (width * box.height) / box.width };
  if (height) return { width: (height * box.width) / box.height, height };
  const longer = Math.max(box.width, box.height);
  const scale = longer < MIN_VIEW_BOX ? DEFAULT_SIZE.width / longer : 1;
  return { width: box.width * scale, height: box.height * scale };
}

export function nominalPixels({ width, height }: Size): Size {
  const side = (length: number): number =>
    Math.max(1, Math.round((length / Math.max(width, height)) * NOMINAL_SIDE));
  return { width: side(width), height: side(height) };
}
