const SAMPLED = 100_000;
/** The share of pixels at each end that may be outliers. */
const TAIL = 0.005;
/** Tails are cut when all the other pixels would get less than this share of the levels. */
const CROWDED = 1 / 8;

export interface Stretch {
  low: number;
  high: number;
  /** True if levels beyond `low` and `high` were clipped. */
  clipped: boolean;
}

/** Brings levels to the range 0 to 255, in place. NaN stays NaN. */
export function stretch(pixels: Float32Array, clipOutliers = false): Stretch {
  let [low, high] = [Infinity, -Infinity];
  for (const level of pixels) {
    if (level < low) low = level;
    if (level > high) high = level;
  }
  const [from, to] = clipOutliers ? bulk(pixels) : [low, high];
  const clipped = to > from && to - from < CROWDED * (high - low);
  if (clipped) [low, high] = [from, to];
  for (let i = 0; i < pixels.length; i++) {
    pixels[i] = Math.max(0, Math.min(255, (255 * (pixels[i] - low)) / (high - low || 1)));
  }
  return { low, high, clipped };
}

/** The range of all levels but the tails. */
function bulk(pixels: Float32Array): [number, number] {
  const stride = Math.ceil(pixels.length / SAMPLED);
  const levels = pixels.filter((level, i) => i % stride === 0 && !Number.isNaN(level)).sort();
  const tail = Math.floor(TAIL * levels.length);
  return [levels[tail], levels[levels.length - 1 - tail]];
}
