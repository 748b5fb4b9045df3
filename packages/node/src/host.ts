import { createCanvas } from '@napi-rs/canvas';
import type { AssetStore } from '@warpboard/document';
import { Editor, type EditorOptions } from '@warpboard/editor';
import { defaultElements } from '@warpboard/elements';
import type { ExportHost } from '@warpboard/formats/export';
import { createTextMeasurer, rememberWidths } from '@warpboard/renderer';
import { readFile } from 'node:fs/promises';
import { faceFor, fonts } from './fonts';
import { tileDecoderOf } from './pictures';

/** Skia's canvas has all of a browser's that painting uses. */
const createOffscreen = (width: number, height: number) =>
  createCanvas(width, height) as unknown as OffscreenCanvas;

const measure = createTextMeasurer(createOffscreen(1, 1).getContext('2d')!);

const measureText = rememberWidths((text, face) => measure(text, faceFor(face, text)));

export const hostFor = (assets: AssetStore): ExportHost => ({
  isUnattended: true,
  createCanvas: createOffscreen,
  faceFor,
  decodeTiles: tileDecoderOf(assets),
  fonts,
  readFont: async ({ url }) => new Uint8Array(await readFile(url)),
});

/** With the built-in elements, but none of the built-in plugins, which a conversion would only have to load. */
export const bareEditor = ({ elements = [], plugins = [] }: Partial<EditorOptions> = {}): Editor =>
  new Editor({
    elements: [...defaultElements, ...elements],
    plugins,
    clock: { now: () => performance.now(), requestFrame: (callback) => void setTimeout(callback) },
    measureText,
  });
