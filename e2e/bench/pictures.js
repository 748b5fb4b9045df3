import { PNG } from 'pngjs';
import { WINDOW } from './views.js';

const VISIBLE_DIFFERENCE = 8;

export async function takePicture(tab) {
  const { data } = await tab.devtools.send('Page.captureScreenshot', { optimizeForSpeed: true });
  return Buffer.from(data, 'base64');
}

/** For each of the areas, how many of its pixels differ visibly between two PNG files. */
export function countChangedPixels(firstFile, secondFile, areas) {
  const [first, second] = [PNG.sync.read(firstFile), PNG.sync.read(secondFile)];
  const differs = (offset) => Math.abs(first.data[offset] - second.data[offset]) > VISIBLE_DIFFERENCE;
  const ratio = first.width / WINDOW.width;
  return areas.map((area) => {
    const [x, y, width, height] = [area.x, area.y, area.width, area.height].map((length) => length * ratio);
    let count = 0;
    for (let row = Math.round(y); row < y + height; row++) {
      for (let column = Math.round(x); column < x + width; column++) {
        const offset = (row * first.width + column) * 4;
        if (differs(offset) || differs(offset + 1) || differs(offset + 2)) count++;
      }
    }
    return count;
  });
}

export function quarters({ x, y, width, height }) {
  const size = { width: width / 2, height: height / 2 };
  return [y, y + size.height].flatMap((top) =>
    [x, x + size.width].map((left) => ({ x: left, y: top, ...size })),
  );
}
