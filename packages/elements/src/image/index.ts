import type { AssetHash } from '@warpboard/document';
import { defineElement } from '@warpboard/editor';
import type { Size } from '@warpboard/editor-utils';
import * as z from 'zod/mini';
import { propsSchema } from '../shared/style';
import { flatWarp, gridOf, mapWarp, warpSchema, type Warp } from './warp';

export interface ImageProps {
  readonly asset: AssetHash;
  /** The upright picture's size. */
  readonly pixels: Size;
  readonly warp: Warp | undefined;
}

const side = z.int().check(z.positive());

export const image = defineElement<ImageProps>({
  name: 'image',
  schema: propsSchema({
    asset: z.string(),
    pixels: z.object({ width: side, height: side }),
    warp: warpSchema,
  }),
  defaults: { asset: '', pixels: { width: 1, height: 1 }, warp: undefined },
  proportionalHandles: 'corners',
  draw({ props: { asset, pixels, warp }, ...size }) {
    return [{ kind: 'image', asset, pixels, grid: gridOf(warp ?? flatWarp(size)) }];
  },
  resize: ({ props: { warp } }, { scaleX, scaleY }) => ({
    warp: warp && mapWarp(warp, ({ x, y }) => ({ x: x * scaleX, y: y * scaleY })),
  }),
});
