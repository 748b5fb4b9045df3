/** Runs in the page before the app. Follows the bytes of live textures, and the longest task. */
export function installGauges() {
  const gauges = (window.gauges = { peakTextureBytes: 0, longestTask: 0 });
  new PerformanceObserver((list) => {
    for (const { duration } of list.getEntries()) gauges.longestTask = Math.max(gauges.longestTask, duration);
  }).observe({ type: 'longtask' });

  const textures = new Map();
  const boundByUnit = new Map();
  let unit;
  const after = (method, note) => {
    const original = WebGL2RenderingContext.prototype[method];
    WebGL2RenderingContext.prototype[method] = function (...args) {
      original.apply(this, args);
      note(...args);
    };
  };
  const change = (fields) => {
    const texture = boundByUnit.get(unit);
    textures.set(texture, { ...textures.get(texture), ...fields });
    const bytes = [...textures.values()].reduce(
      (sum, { pixels, hasMipmaps }) => sum + 4 * pixels * (hasMipmaps ? 4 / 3 : 1),
      0,
    );
    gauges.peakTextureBytes = Math.max(gauges.peakTextureBytes, bytes);
  };
  after('activeTexture', (chosen) => (unit = chosen));
  after('bindTexture', (_target, texture) => boundByUnit.set(unit, texture));
  after(
    'texImage2D',
    (_target, level, _format, width, height) => level === 0 && change({ pixels: width * height }),
  );
  after('generateMipmap', () => change({ hasMipmaps: true }));
  after('deleteTexture', (texture) => textures.delete(texture));
}

/** The CPU milliseconds that the page has so far spent on script, style and layout. Waiting for the raster is not in it. */
export async function mainThreadTime({ devtools }) {
  await devtools.send('Performance.enable', { timeDomain: 'threadTicks' });
  const { metrics } = await devtools.send('Performance.getMetrics');
  const own = metrics.filter(({ name }) => /^(Script|RecalcStyle|Layout)Duration$/.test(name));
  return 1000 * own.reduce((sum, { value }) => sum + value, 0);
}
