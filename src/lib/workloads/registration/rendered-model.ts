// The graphics pipeline of rendered.ts, pass by pass, for a browser without WebGPU.
import { apply, binOf, type Matrix, type Raster } from './reference';

/** `float16-one-pass` is the mistake: it draws every point at once, and loses counts. */
export const BLENDINGS = ['float32', 'float16', 'float16-one-pass'] as const;
export type Blending = (typeof BLENDINGS)[number];

/** From here on, float16 holds only even numbers, so adding 1 rounds back down. */
export const FLOAT16_LIMIT = 2048;
export const POINTS_A_PASS: Record<Blending, number> = {
  float32: 2 ** 24,
  float16: FLOAT16_LIMIT,
  'float16-one-pass': 2 ** 24,
};

export interface RenderJob {
  fixed: Raster;
  moving: Raster;
  matrix: Matrix;
  bins: number;
  /** Draws only the first so many pixels. */
  points?: number;
}

export interface Rendering {
  counts: Uint32Array;
  /** The histogram after each pass that halves its width. The last holds the sums of its rows. */
  folds: Float32Array[];
  mi: number;
  /** Each is followed by a pass that adds it to the totals. */
  scatterPasses: number;
  /** From the totals to the mutual information. */
  gatherPasses: number;
}

/** The vertex stage: the cell on which a pixel's point lands, or undefined if it is clipped. */
export function landing(
  { fixed, moving, matrix, bins }: RenderJob,
  point: number,
): number | undefined {
  const there = apply(matrix, point % fixed.width, Math.floor(point / fixed.width));
  const [x, y] = there.map((at) => Math.floor(at + 0.5));
  if (x < 0 || y < 0 || x >= moving.width || y >= moving.height) return undefined;
  const cell =
    binOf(fixed.pixels[point], bins) * bins + binOf(moving.pixels[y * moving.width + x], bins);
  return Number.isNaN(cell) ? undefined : cell;
}

export function modelRendering(job: RenderJob, blending: Blending): Rendering {
  const { bins, points = job.fixed.pixels.length } = job;
  const most = blending === 'float32' ? Infinity : FLOAT16_LIMIT;
  const counts = new Float32Array(bins * bins);
  let scatterPasses = 0;
  for (let first = 0; first < points; first += POINTS_A_PASS[blending], scatterPasses++) {
    const batch = new Float32Array(bins * bins);
    for (let point = first; point < Math.min(points, first + POINTS_A_PASS[blending]); point++) {
      const cell = landing(job, point);
      if (cell !== undefined) batch[cell] = Math.min(most, batch[cell] + 1);
    }
    batch.forEach((count, cell) => (counts[cell] += count));
  }

  let gatherPasses = 0;
  /** Every table on the way from `width` columns to one. */
  function fold(table: Float32Array, width: number): Float32Array[] {
    if (width === 1) return [table];
    gatherPasses++;
    const half = Math.ceil(width / 2);
    const next = Float32Array.from({ length: (table.length / width) * half }, (_, i) => {
      const [start, left] = [Math.floor(i / half) * width, 2 * (i % half)];
      return table[start + left] + (left + 1 < width ? table[start + left + 1] : 0);
    });
    return [table, ...fold(next, half)];
  }
  const sums = (table: Float32Array): Float32Array => fold(table, bins).at(-1) as Float32Array;

  const folds = fold(counts, bins).slice(1);
  const rows = folds[folds.length - 1];
  const [total] = sums(rows);
  const columns = sums(counts.map((_, i) => counts[(i % bins) * bins + Math.floor(i / bins)]));
  const [ofRows, ofColumns, ofCells] = [rows, columns, counts].map((table) => {
    gatherPasses++;
    const terms = table.map((count) =>
      count > 0 ? -(count / total) * Math.log(count / total) : 0,
    );
    return sums(table === counts ? sums(terms) : terms)[0];
  });
  const mi = ofRows + ofColumns - ofCells;
  return {
    counts: Uint32Array.from(counts),
    folds,
    mi,
    scatterPasses,
    gatherPasses: gatherPasses + 1,
  };
}
