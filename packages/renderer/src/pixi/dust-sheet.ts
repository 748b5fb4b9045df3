import type { Point, Rect } from '@warpboard/editor-utils';
import { TextureSource, type WebGLRenderer } from 'pixi.js';
import { SHEET_SIZE, SheetPacker } from './sheet';

/** Holds the dust of one pass. Its texture is made when first needed, and only the parts in use are uploaded. */
export class DustSheet {
  readonly packer = new SheetPacker();
  source: TextureSource | undefined;

  constructor(private readonly renderer: WebGLRenderer) {}

  /** Copies an area of premultiplied pixels, whose rows are `rowLength` long, to a place on the sheet. */
  put(pixels: Uint32Array, rowLength: number, { x, y, width, height }: Rect, at: Point): void {
    const { gl, texture } = this.renderer;
    if (gl.isContextLost()) return;
    texture.bind((this.source ??= new TextureSource({ width: SHEET_SIZE, height: SHEET_SIZE })), 0);
    // Pixi leaves the unit as it is if the texture was bound already, and remembers both settings.
    const unit = gl.getParameter(gl.ACTIVE_TEXTURE) as number;
    const premultiplies = gl.getParameter(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL) as boolean;
    gl.activeTexture(gl.TEXTURE0);
    gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, false);
    gl.pixelStorei(gl.UNPACK_ROW_LENGTH, rowLength);
    const bytes = new Uint8Array(pixels.buffer, 4 * (y * rowLength + x));
    gl.texSubImage2D(gl.TEXTURE_2D, 0, at.x, at.y, width, height, gl.RGBA, gl.UNSIGNED_BYTE, bytes);
    gl.pixelStorei(gl.UNPACK_ROW_LENGTH, 0);
    gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, premultiplies);
    gl.activeTexture(unit);
  }

  destroy(): void {
    this.source?.destroy();
  }
}
