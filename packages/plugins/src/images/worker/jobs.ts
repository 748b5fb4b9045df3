import { toAsset, type Asset, type AssetHash } from '@warpboard/document';
import type { Size } from '@warpboard/editor-utils';
import {
  distinctTiles,
  isThumbnail,
  levelFor,
  thumbnailOf,
  tilesOf,
  type LoadedTile,
  type Tile,
} from '@warpboard/renderer';
import { scaleToFit } from '../arrange';
import { bytesOf } from '../classify';
import { drawTile } from '../draw-tile';
import { decode, type Decoded } from './decode';
import { readHeader } from './header';

/** A pan across a large picture asks for tile after tile, so the last one decoded is held this long. */
const HOLD_MS = 5000;

/** How a new picture will first be seen. */
export interface Landing {
  /** In world units. */
  readonly room: Size;
  /** Device pixels per world unit. */
  readonly zoom: number;
}

export interface Cut {
  readonly tiles: LoadedTile[];
  /** As a PNG, if it is among the tiles. */
  readonly thumbnail: Blob | undefined;
}

let held: (Decoded & { readonly hash: AssetHash }) | undefined;
let holdTimer: ReturnType<typeof setTimeout> | undefined;

function release(): void {
  held?.picture.close();
  held = undefined;
}

async function cutTiles({ picture }: Decoded, wanted: readonly Tile[]): Promise<Cut> {
  clearTimeout(holdTimer);
  try {
    const tiles: LoadedTile[] = [];
    let thumbnail: Blob | undefined;
    for (const tile of wanted) {
      const canvas = drawTile(picture, tile);
      if (isThumbnail(tile)) thumbnail = await canvas.convertToBlob().catch(() => undefined);
      tiles.push({ ...tile, bitmap: canvas.transferToImageBitmap() });
    }
    return { tiles, thumbnail };
  } finally {
    holdTimer = setTimeout(release, HOLD_MS);
  }
}

/** What the worker can be asked to do. It does one at a time. */
export const jobs = {
  async hash({ file }: { file: Blob }): Promise<Asset> {
    return toAsset(await bytesOf(file), file.type);
  },

  /** Checks and hashes a new file. The decoding that proves it sound also gives the tiles that will be shown first. */
  async read({
    file,
    name,
    landing,
  }: {
    file: Blob;
    name?: string;
    landing?: Landing;
  }): Promise<Asset & Cut & { pixels: Size }> {
    const bytes = await bytesOf(file);
    const header = readHeader(bytes, name);
    const firstLevel = (size: Size): number =>
      levelFor(size, landing ? scaleToFit(size, landing.room) * landing.zoom : 0);
    const eitherWayUp = [header, { width: header.height, height: header.width }];
    const asset = await toAsset(bytes, header.mimeType);
    release();
    held = {
      hash: asset.hash,
      ...(await decode(bytes, header, 2 ** -Math.min(...eitherWayUp.map(firstLevel)))),
    };
    const { pixels } = held;
    const tiles = distinctTiles([...tilesOf(pixels, firstLevel(pixels)), thumbnailOf(pixels)]);
    return { ...asset, pixels, ...(await cutTiles(held, tiles)) };
  },

  async cut({ hash, blob, tiles }: Asset & { tiles: readonly Tile[] }): Promise<Cut> {
    const scale = 2 ** -Math.min(...tiles.map(({ level }) => level));
    if (held?.hash !== hash || held.scale < scale) {
      release();
      const bytes = await bytesOf(blob);
      held = { hash, ...(await decode(bytes, readHeader(bytes), scale)) };
    }
    return cutTiles(held, tiles);
  },
};
