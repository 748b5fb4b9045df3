const [WIDTH, HEIGHT] = [4000, 3000];
const nextFrame = () => new Promise((resolve) => requestAnimationFrame(resolve));

/** A 12 MP JPEG with fine detail, different for each index. */
export async function makePhoto(index) {
  const canvas = new OffscreenCanvas(WIDTH, HEIGHT);
  const context = canvas.getContext('2d', { alpha: false });
  const sky = context.createLinearGradient(0, 0, WIDTH, HEIGHT);
  sky.addColorStop(0, `hsl(${index * 47} 70% 70%)`);
  sky.addColorStop(1, `hsl(${index * 47 + 90} 60% 35%)`);
  context.fillStyle = sky;
  context.fillRect(0, 0, WIDTH, HEIGHT);
  context.fillStyle = '#fff';
  context.font = '40px sans-serif';
  for (let y = 60; y < HEIGHT; y += 90) context.fillText(`photo ${index}, line ${y} `.repeat(12), 0, y);
  const blob = await canvas.convertToBlob({ type: 'image/jpeg', quality: 0.85 });
  return new File([blob], `photo-${index}.jpg`);
}

/**
 * The usual way to warp without WebGL: clip to each triangle and draw the picture through its affine
 * map. It gets the same grid as the app, and a picture already reduced to about the size shown.
 */
export async function timeCanvasWarp(file, { columns, rows, points }, toScreen, frameCount) {
  const picture = await createImageBitmap(file, { resizeWidth: WIDTH / 4, resizeHeight: HEIGHT / 4 });
  const canvas = Object.assign(document.createElement('canvas'), { width: innerWidth, height: innerHeight });
  document.body.replaceChildren(canvas);
  const context = canvas.getContext('2d');
  const [cellWidth, cellHeight] = [picture.width / columns, picture.height / rows];

  const draw = (frame) => {
    const at = (column, row) => {
      const i = 2 * (row * (columns + 1) + column);
      return [
        points[i] * toScreen.scale + toScreen.x + frame / 8,
        points[i + 1] * toScreen.scale + toScreen.y,
      ];
    };
    context.clearRect(0, 0, canvas.width, canvas.height);
    for (let cell = 0; cell < 2 * columns * rows; cell++) {
      const isLower = cell % 2;
      const column = ((cell >> 1) % columns) + isLower;
      const row = Math.floor((cell >> 1) / columns) + isLower;
      const step = isLower ? -1 : 1;
      const [origin, across, down] = [at(column, row), at(column + step, row), at(column, row + step)];
      context.save();
      context.beginPath();
      for (const corner of [origin, across, down]) context.lineTo(...corner);
      context.clip();
      const axis = (to, length) => [
        (to[0] - origin[0]) / (step * length),
        (to[1] - origin[1]) / (step * length),
      ];
      context.setTransform(...axis(across, cellWidth), ...axis(down, cellHeight), ...origin);
      context.drawImage(picture, -column * cellWidth, -row * cellHeight);
      context.restore();
    }
  };

  const times = [];
  for (let frame = 0; frame <= frameCount; frame++) {
    await nextFrame();
    times.push(performance.now());
    draw(frame);
  }
  return times.slice(1).map((time, i) => time - times[i]);
}
