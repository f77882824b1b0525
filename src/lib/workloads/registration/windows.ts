// Compares two images window by window. Between sensors, one part of a scene may be bright where
// the other is bright and the next part the reverse, but within a few pixels one line relates them.
import type { Matrix, Raster } from './reference';
import { splineSampler } from './spline';

/** A window with fewer of its pixels in both images says nothing. */
const LEAST_FILLED = 0.4;
/** Enough of a large image's windows to tell how much a typical one varies. */
const TYPICAL_SAMPLE = 4096;
/** A count; the fixed level f, the moving level m and its slopes x and y; their ten products. */
const SUMS = 15;

export interface Comparison {
  /** What the windows share, in nats, summed over them. */
  information: number;
  windows: number;
  /** How many of them vary by more than noise, in each image. */
  varied: [fixed: number, moving: number];
  /** The gradient of the information in the map's six numbers, and its Gauss–Newton curvature. */
  gradient: Float64Array;
  curvature: Float64Array;
}

export type Compare = (map: Matrix) => Comparison;

/**
 * A window is two cells a side, so that it half overlaps its neighbours. `cell` is in pixels. The
 * share `noise` of a typical window's variance is taken to be noise, in every window.
 */
export function windowComparer(
  fixed: Raster,
  moving: Raster,
  cell: number,
  noise: number,
): Compare {
  const [fixedNoise, movingNoise] = [fixed, moving].map(
    (image) => noise * typicalVariance(image, 2 * cell),
  );
  const sample = splineSampler(moving);
  const across = Math.ceil(fixed.width / cell);
  const leastCount = LEAST_FILLED * 4 * cell * cell;

  function sumCells([a, b, tx, c, d, ty]: Matrix, top: number, sums: Float64Array): void {
    const { width, height, pixels } = fixed;
    sums.fill(0);
    for (let row = top; row < Math.min(top + cell, height); row++) {
      for (let column = 0; column < width; column++) {
        const found = sample(a * column + b * row + tx, c * column + d * row + ty);
        const f = pixels[row * width + column];
        const { level: m, slopeX: x, slopeY: y } = found;
        if (Number.isNaN(f + m)) continue;
        const at = SUMS * ((column / cell) | 0);
        sums[at]++;
        sums[at + 1] += f;
        sums[at + 2] += m;
        sums[at + 3] += x;
        sums[at + 4] += y;
        sums[at + 5] += f * f;
        sums[at + 6] += f * m;
        sums[at + 7] += f * x;
        sums[at + 8] += f * y;
        sums[at + 9] += m * m;
        sums[at + 10] += m * x;
        sums[at + 11] += m * y;
        sums[at + 12] += x * x;
        sums[at + 13] += x * y;
        sums[at + 14] += y * y;
      }
    }
  }

  /** `both` has the sums of two rows of cells, whose windows are centred at `centreY`. */
  function addWindows(both: Float64Array, centreY: number, total: Comparison): void {
    // Five terms of a window's shift, each summed along the row times 1, x and x².
    const moments = new Float64Array(15);
    for (let column = 1, at = 0; column < across; column++, at += SUMS) {
      const count = both[at] + both[at + SUMS];
      if (count < leastCount) continue;
      const share = 1 / count;
      const f = (both[at + 1] + both[at + 16]) * share;
      const m = (both[at + 2] + both[at + 17]) * share;
      const x = (both[at + 3] + both[at + 18]) * share;
      const y = (both[at + 4] + both[at + 19]) * share;
      const ff = (both[at + 5] + both[at + 20]) * share - f * f + fixedNoise;
      const fm = (both[at + 6] + both[at + 21]) * share - f * m;
      const fx = (both[at + 7] + both[at + 22]) * share - f * x;
      const fy = (both[at + 8] + both[at + 23]) * share - f * y;
      const mm = (both[at + 9] + both[at + 24]) * share - m * m + movingNoise;
      const mx = (both[at + 10] + both[at + 25]) * share - m * x;
      const my = (both[at + 11] + both[at + 26]) * share - m * y;
      const xx = (both[at + 12] + both[at + 27]) * share - x * x;
      const xy = (both[at + 13] + both[at + 28]) * share - x * y;
      const yy = (both[at + 14] + both[at + 29]) * share - y * y;

      // The best line from m to f has this gain, and leaves this variance unexplained.
      const gain = fm / mm;
      const residual = ff - gain * fm;
      const filled = count / (4 * cell * cell);
      total.information += 0.5 * filled * Math.log(ff / residual);
      total.windows += filled;
      total.varied[0] += filled * (1 - fixedNoise / ff);
      total.varied[1] += filled * (1 - movingNoise / mm);

      const weight = (filled * gain) / residual;
      const centreX = column * cell - 0.5;
      addMoments(moments, 0, centreX, weight * (fx - gain * mx));
      addMoments(moments, 3, centreX, weight * (fy - gain * my));
      addMoments(moments, 6, centreX, weight * gain * (xx - (mx * mx) / mm));
      addMoments(moments, 9, centreX, weight * gain * (xy - (mx * my) / mm));
      addMoments(moments, 12, centreX, weight * gain * (yy - (my * my) / mm));
    }

    // The map's six numbers move a window along one axis, by its x, its y or 1.
    const factors = [1, centreY, 1];
    for (let i = 0; i < 6; i++) {
      const [axis, power] = [Math.floor(i / 3), Number(i % 3 === 0)];
      total.gradient[i] += factors[i % 3] * moments[3 * axis + power];
      for (let j = 0; j < 6; j++) {
        const moment = moments[6 + 3 * (axis + Math.floor(j / 3)) + power + Number(j % 3 === 0)];
        total.curvature[6 * i + j] += factors[i % 3] * factors[j % 3] * moment;
      }
    }
  }

  return (map) => {
    const [gradient, curvature] = [new Float64Array(6), new Float64Array(36)];
    const total: Comparison = { information: 0, windows: 0, varied: [0, 0], gradient, curvature };
    let [above, below] = [0, 1].map(() => new Float64Array(SUMS * across));
    sumCells(map, 0, above);
    for (let top = cell; top < fixed.height; top += cell) {
      sumCells(map, top, below);
      for (let i = 0; i < above.length; i++) above[i] += below[i];
      addWindows(above, top - 0.5, total);
      [above, below] = [below, above];
    }
    return total;
  };
}

function addMoments(moments: Float64Array, at: number, x: number, term: number): void {
  moments[at] += term;
  moments[at + 1] += term * x;
  moments[at + 2] += term * x * x;
}

function typicalVariance({ width, height, pixels }: Raster, side: number): number {
  const variances: number[] = [];
  const step = Math.max(side, Math.floor(Math.sqrt(pixels.length / TYPICAL_SAMPLE)));
  for (let top = 0; top + side <= height; top += step) {
    for (let left = 0; left + side <= width; left += step) {
      let [sum, squares] = [0, 0];
      for (let i = 0; i < side * side; i++) {
        const level = pixels[(top + Math.floor(i / side)) * width + left + (i % side)];
        sum += level;
        squares += level * level;
      }
      if (!Number.isNaN(sum)) variances.push(squares / side ** 2 - (sum / side ** 2) ** 2);
    }
  }
  const mean = variances.reduce((sum, each) => sum + each, 0) / variances.length;
  // The mean alone follows a few bold edges, and the median is zero in a mostly flat image.
  const median = Math.max(Float64Array.from(variances).sort()[variances.length >> 1], mean / 100);
  return mean ** 0.25 * median ** 0.75 || 1;
}
