import { defineElement, type Leader } from '@warpboard/editor';
import type { Point } from '@warpboard/editor-utils';
import * as z from 'zod/mini';

import { picture } from '../image/picture';
import { pictureDefaults, pictureFields, type PictureProps } from '../image/props';
import { pointSchema } from '../shared/point-list';
import { propsSchema } from '../shared/style';
import { pinnedMatrix, pinSchema, type Host, type Pin } from './pin';

/** A prop's natural place on a face. */
export interface FaceFit {
  readonly landmark: 'eyes' | 'forehead' | 'lip' | 'nose';
  /** The point of the sticker that goes on the landmark, in fractions of the whole picture. */
  readonly anchor: Point;
  /** The sticker's width over the face's. */
  readonly width: number;
}

export interface StickerProps extends PictureProps {
  readonly pin: Pin | undefined;
  readonly fit: FaceFit | undefined;
}

const fitSchema = z.object({
  landmark: z.enum(['eyes', 'forehead', 'lip', 'nose']),
  anchor: pointSchema,
  width: z.number().check(z.positive()),
});

const isHost = (leader: Leader | undefined): leader is Leader & Host => leader?.type?.picture === 'host';

export const sticker = defineElement<StickerProps>({
  name: 'sticker',
  picture: 'worn',
  schema: propsSchema({ ...pictureFields, pin: pinSchema, fit: fitSchema }),
  defaults: { ...pictureDefaults, pin: undefined, fit: undefined },
  proportionalHandles: 'all',
  ...picture,
  follow({ props: { pin }, ...size }, lookUp) {
    const host = pin && lookUp(pin.host);
    return isHost(host) ? pinnedMatrix(pin!, host, size) : undefined;
  },
  relink({ props: { pin } }, copyOf) {
    const host = pin && copyOf(pin.host);
    return { pin: host === undefined ? undefined : { ...pin!, host } };
  },
});
