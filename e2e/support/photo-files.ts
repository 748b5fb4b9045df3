import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { PNG } from 'pngjs';

export interface TestFile {
  readonly name: string;
  readonly mimeType: string;
  readonly buffer: Buffer;
}

/** The colours of the test picture: top left, top right, bottom left, bottom right. */
export const QUARTERS = [
  [255, 0, 0],
  [0, 255, 0],
  [0, 0, 255],
  [255, 255, 0],
];

export const file = (
  name: string,
  content: Buffer | string,
  mimeType = 'application/octet-stream',
): TestFile => ({
  name,
  mimeType,
  buffer: Buffer.from(content),
});

export const fixture = (name: string): Buffer =>
  readFileSync(new URL(`../fixtures/photos/${name}`, import.meta.url));

export function png(width: number, height: number, rgbaAt: (x: number, y: number) => number[]): Buffer {
  const image = new PNG({ width, height });
  for (let y = 0; y < height; y++)
    for (let x = 0; x < width; x++) image.data.set(rgbaAt(x, y), 4 * (y * width + x));
  return PNG.sync.write(image, { filterType: 0 });
}

/** The test picture, encoded by the browser. */
export async function quarters(page: Page, type: string, width = 96, height = 64): Promise<Buffer> {
  const url = await page.evaluate(
    ({ type, width, height, colors }) => {
      const canvas = Object.assign(document.createElement('canvas'), { width, height });
      const context = canvas.getContext('2d')!;
      colors.forEach((color, i) => {
        context.fillStyle = `rgb(${color.join()})`;
        context.fillRect(((i % 2) * width) / 2, ((i >> 1) * height) / 2, width / 2, height / 2);
      });
      return canvas.toDataURL(type, 0.95);
    },
    { type, width, height, colors: QUARTERS },
  );
  return Buffer.from(url.split(',')[1]!, 'base64');
}

export function withOrientation(jpeg: Buffer, orientation: number): Buffer {
  const tiff = `4d4d002a00000008 0001 0112 0003 00000001 000${orientation}0000 00000000`;
  const exif = Buffer.from(`ffe1 0022 457869660000 ${tiff}`.replaceAll(' ', ''), 'hex');
  return Buffer.concat([jpeg.subarray(0, 2), exif, jpeg.subarray(2)]);
}

export const svg = (attributes: string, content: string): string =>
  `<svg xmlns="http://www.w3.org/2000/svg" ${attributes}>${content}</svg>`;

/** Sends the event that the browser would, since no test can reach the desktop or its clipboard. */
export function deliver(
  page: Page,
  how: 'drop' | 'paste',
  files: readonly TestFile[],
  [x, y] = [640, 400],
): Promise<void> {
  return page.evaluate(
    ({ how, files, x, y }) => {
      const data = new DataTransfer();
      for (const { name, mimeType, base64 } of files) {
        const bytes = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
        data.items.add(new File([bytes], name, { type: mimeType }));
      }
      const options = { bubbles: true, cancelable: true };
      if (how === 'paste') {
        document.activeElement!.dispatchEvent(
          new ClipboardEvent('paste', { ...options, clipboardData: data }),
        );
      } else {
        const drop = new DragEvent('drop', { ...options, dataTransfer: data, clientX: x, clientY: y });
        document.elementFromPoint(x, y)!.dispatchEvent(drop);
      }
      return window.editor.whenIdle();
    },
    {
      how,
      x,
      y,
      files: files.map(({ buffer, ...rest }) => ({ ...rest, base64: buffer.toString('base64') })),
    },
  );
}
