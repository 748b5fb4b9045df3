import type { FaceFit } from '@warpboard/elements';

export interface Sticker {
  readonly id: string;
  readonly name: string;
  readonly group: string;
  readonly keywords: readonly string[];
  /** A standalone SVG with a viewBox, a width and a height. */
  readonly url: string;
  readonly fit?: FaceFit;
}
