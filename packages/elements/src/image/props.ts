import type { AssetHash } from '@warpboard/document';
import { UNIT_SQUARE, type Point, type Pose, type Rect, type Size, type Tilt } from '@warpboard/editor-utils';
import type { Blend } from '@warpboard/renderer';
import * as z from 'zod/mini';
import { pointSchema } from '../shared/point-list';
import { warpSchema, type Warp } from './warp';

export interface PictureTilt extends Tilt {
  /** What it turns about, in fractions of the box. The middle by default. */
  readonly pivot?: Point | undefined;
}

/** What images and stickers share. */
export interface PictureProps {
  readonly asset: AssetHash;
  /** The upright picture's size. */
  readonly pixels: Size;
  /** The part that shows, in fractions of the picture. */
  readonly crop: Rect;
  readonly warp: Warp | undefined;
  /** Comes after the warp. */
  readonly tilt: PictureTilt | undefined;
  /** Comes last. It holds any resizing that a tilt or a puppet cannot take in without changing shape. */
  readonly stretch: Point;
  readonly blend: Blend;
  /** A description for people who cannot see the picture. */
  readonly alt: string;
}

export interface Landmarks<P = Point> {
  /** The side, at ear level, that is on the picture's left when the face is upright. */
  readonly left: P;
  readonly right: P;
  readonly chin: P;
  readonly forehead: P;
  /** On the bridge of the nose, midway between the eyes. */
  readonly eyes: P;
  /** The tip. */
  readonly nose: P;
  /** Midway between the base of the nose and the upper lip. */
  readonly lip: P;
}

/** Points are fractions of the whole picture. The pose is 0 for an upright face that looks at the camera. */
export interface Face extends Landmarks, Pose {}

export interface ImageProps extends PictureProps {
  /** Absent until the picture has been searched. */
  readonly faces: readonly Face[] | undefined;
}

/** Edge on, a picture would vanish. */
export const MAX_TILT = (85 * Math.PI) / 180;

const positive = z.number().check(z.positive());
const fraction = z.number().check(z.gte(0), z.lte(1));
const turn = z._default(z.number().check(z.gte(-MAX_TILT), z.lte(MAX_TILT)), 0);
const side = z.int().check(z.positive());

export const pictureFields = {
  asset: z.string(),
  pixels: z.object({ width: side, height: side }),
  crop: z
    .object({ x: fraction, y: fraction, width: positive, height: positive })
    .check(
      z.refine(
        ({ x, y, width, height }) => Math.max(x + width, y + height) <= 1 + 1e-9,
        'expected a part of the picture',
      ),
    ),
  warp: warpSchema,
  tilt: z.object({
    yaw: turn,
    pitch: turn,
    roll: z._default(z.number(), 0),
    distance: z.optional(positive),
    pivot: z.optional(pointSchema),
  }),
  stretch: z.object({ x: positive, y: positive }),
  blend: z.enum(['normal', 'multiply']),
  alt: z.string(),
};

export const faceSchema = z.object({
  left: pointSchema,
  right: pointSchema,
  chin: pointSchema,
  forehead: pointSchema,
  eyes: pointSchema,
  nose: pointSchema,
  lip: pointSchema,
  yaw: z.number(),
  pitch: z.number(),
  roll: z.number(),
});

export const pictureDefaults: PictureProps = {
  asset: '',
  pixels: { width: 1, height: 1 },
  crop: UNIT_SQUARE,
  warp: undefined,
  tilt: undefined,
  stretch: { x: 1, y: 1 },
  blend: 'normal',
  alt: '',
};
