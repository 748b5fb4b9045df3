export function summarize(frameTimes) {
  const sorted = frameTimes.toSorted((a, b) => a - b);
  const percentile = (share) => sorted[Math.ceil(share * sorted.length) - 1];
  return {
    median: percentile(0.5),
    p95: percentile(0.95),
    mean: sorted.reduce((sum, time) => sum + time, 0) / sorted.length,
    frameCount: sorted.length,
  };
}

/** The median is within 10% of an empty page's, and the 95th percentile within two of its frames. */
export function holds60Fps({ median, p95 }, floor) {
  return median <= floor.median * 1.1 && p95 <= floor.median * 2;
}
