import type { Size } from '@warpboard/editor-utils';
import type { Tile } from '@warpboard/renderer';
import { bytesOf, encodingOf } from '../classify';
import { drawTile } from '../draw-tile';
import { Refusal } from '../refusal';
import { naturalSize, nominalPixels } from './natural-size';

const SVG_NAMESPACE = 'http://www.w3.org/2000/svg';
const SVG_TYPE = 'image/svg+xml';
/** Drawing gives way to input after this long. */
const SLICE_MS = 8;

export interface Svg {
  readonly size: Size;
  readonly pixels: Size;
  /** One bitmap per tile, in order. */
  rasterise(tiles: readonly Tile[]): Promise<ImageBitmap[]>;
}

/** A parsed document is inert: it runs no script and fetches nothing. It never joins the page. */
function parse(text: string): Element {
  const parseXml = (xml: string): Document => new DOMParser().parseFromString(xml, SVG_TYPE);
  if (!/<(\w+:)?svg[\s>]/.test(text) || /^<(!doctype )?html/i.test(text)) throw new Refusal('unsupported');
  let parsed = parseXml(text);
  // Markup copied out of a web page has no namespace.
  if (!parsed.documentElement.namespaceURI)
    parsed = parseXml(text.replace(/<svg(?=[\s>])/g, `<svg xmlns="${SVG_NAMESPACE}"`));
  if (parsed.querySelector('parsererror')) throw new Refusal('damaged');
  const root = parsed.documentElement;
  if (root.localName !== 'svg' || root.namespaceURI !== SVG_NAMESPACE) throw new Refusal('unsupported');
  return root;
}

/** From a blob URL, a picture with a `foreignObject` would taint every canvas that it touches. */
function dataUrlOf(root: Element): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.addEventListener('load', () => resolve(reader.result as string));
    reader.addEventListener('error', () => reject(new Refusal('unreadable')));
    reader.readAsDataURL(new Blob([new XMLSerializer().serializeToString(root)], { type: SVG_TYPE }));
  });
}

async function rasterise(image: HTMLImageElement, tiles: readonly Tile[]): Promise<ImageBitmap[]> {
  const bitmaps: ImageBitmap[] = [];
  let sliceStart = performance.now();
  for (const tile of tiles) {
    if (performance.now() - sliceStart > SLICE_MS) {
      await new Promise((resolve) => setTimeout(resolve));
      sliceStart = performance.now();
    }
    const canvas = drawTile(image, tile);
    // Throws if a browser taints the canvas after all, which must not be found out in the painter.
    canvas.getContext('2d')!.getImageData(0, 0, 1, 1);
    bitmaps.push(canvas.transferToImageBitmap());
  }
  return bitmaps;
}

/** Opens an SVG in an `<img>`, where the browser lets it run no script and fetch nothing. */
export async function openSvg(file: Blob): Promise<Svg> {
  const bytes = await bytesOf(file);
  const root = parse(new TextDecoder(encodingOf(bytes)).decode(bytes).trimStart());
  const size = naturalSize(root);
  // Browsers disagree on how to draw a picture that lacks these.
  root.setAttribute('width', String(Math.max(1, size.width)));
  root.setAttribute('height', String(Math.max(1, size.height)));
  const image = new Image();
  image.src = await dataUrlOf(root);
  // Not `decode()`, which waits for a frame and so never ends in a background tab.
  await new Promise((resolve, reject) => {
    image.addEventListener('load', resolve);
    image.addEventListener('error', () => reject(new Refusal('damaged')));
  });
  return { size, pixels: nominalPixels(size), rasterise: (tiles) => rasterise(image, tiles) };
}
