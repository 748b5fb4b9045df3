import type { Point } from '@warpboard/editor-utils';

/** Where a prop naturally sits on a face. */
export interface FaceFit {
  readonly landmark: 'eyes' | 'forehead' | 'lip' | 'nose';
  /** The point, in fractions of the sticker, that goes on the landmark. */
  readonly anchor: Point;
  /** The sticker's width over the distance between the two sides of the face. */
  readonly width: number;
}

export interface Sticker {
  readonly id: string;
  readonly name: string;
  readonly group: string;
  readonly keywords: readonly string[];
  /** A standalone SVG with a viewBox, a width and a height. */
  readonly url: string;
  readonly fit?: FaceFit;
}
