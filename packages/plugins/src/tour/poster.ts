export const POSTER_PIXELS = { width: 720, height: 480 };

/** A sunset over a chequered floor, whose lines show any warp plainly. */
export function paintPoster(): Promise<Blob> {
  const { width, height } = POSTER_PIXELS;
  const canvas = new OffscreenCanvas(width, height);
  const context = canvas.getContext('2d')!;
  const sky = context.createLinearGradient(0, 0, 0, height);
  ['#364fc7', '#e64980', '#ffd43b'].forEach((color, i) => sky.addColorStop(i / 3, color));
  context.fillStyle = sky;
  context.fillRect(0, 0, width, height);
  context.fillStyle = '#fff3bf';
  context.arc(width / 2, 290, 130, 0, 2 * Math.PI);
  context.fill();
  const side = 60;
  for (let y = 300; y < height; y += side)
    for (let x = 0; x < width; x += side) {
      context.fillStyle = ((x + y) / side) % 2 ? '#2b2d6e' : '#f8f0fc';
      context.fillRect(x, y, side, side);
    }
  return canvas.convertToBlob();
}
