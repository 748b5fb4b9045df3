import type { ElementRecord, Id } from '@warpboard/document';
import { placedAt, type Editor } from '@warpboard/editor';
import type { Matrix, Point } from '@warpboard/editor-utils';
import {
  PictureShape,
  pinAt,
  spotAround,
  type Host,
  type ImageProps,
  type Pin,
  type Spot,
} from '@warpboard/elements';
import type { ViewModel } from '@warpboard/renderer';

export interface HostImage extends Host {
  readonly id: Id;
  readonly props: ImageProps;
}

/** A sticker's record, and where it is to stand. */
export interface Standing {
  readonly record: ElementRecord;
  readonly world: Matrix;
  readonly parentWorld: Matrix | undefined;
}

export const standingOf = ({ record, world, parent }: ViewModel): Standing => ({
  record,
  world,
  parentWorld: parent?.world,
});
export const pinOf = (record: ElementRecord): Pin | undefined => record.props.pin as Pin | undefined;
export const centreOf = ({ record, world }: Standing): Point =>
  world.apply({ x: record.width / 2, y: record.height / 2 });

export function hostOf({ types }: Editor, { record, world }: Pick<ViewModel, 'record' | 'world'>): HostImage {
  return { ...types.elementOf<ImageProps>(record), id: record.id, world };
}

/** The spot of the picture that shows at a world point. */
export function spotUnder(host: HostImage, point: Point): Spot | undefined {
  const place = new PictureShape(host).placeAt(host.world.applyInverse(point));
  return place && spotAround(host.id, place);
}

/**
 * The record for a sticker that stays where it stands, pinned to a spot or to nothing. Its own
 * transform is brought up to date as well, which is where it shows if its host ever goes missing.
 */
export function pinned(
  { types }: Editor,
  { record, world, parentWorld }: Standing,
  to?: { host: HostImage; spot: Spot | undefined },
): ElementRecord {
  const pin = to?.spot && pinAt(to.spot, to.host, world, record);
  return types.withProps(placedAt(record, world, parentWorld), { pin });
}
