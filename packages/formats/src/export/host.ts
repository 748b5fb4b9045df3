import type { DecodeTiles } from '@warpboard/renderer';
import type { CanvasPlatform } from '@warpboard/renderer/canvas';
import type { FontCatalogue, FontFile } from '@warpboard/renderer/fonts';

/** All that differs between a browser and Node. */
export interface ExportHost extends CanvasPlatform {
  /** Nobody waits on this thread, so painting need not be spread over short tasks. */
  readonly isUnattended?: boolean;
  readonly decodeTiles: DecodeTiles;
  readonly fonts: FontCatalogue;
  readonly readFont: (file: FontFile) => Promise<Uint8Array<ArrayBuffer>>;
}
