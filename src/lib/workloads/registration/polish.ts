// DE scores a sample of the pixels and follows no slope, so its finds are finished by Gauss–Newton
// steps on every pixel.
import { breathe } from '$lib/workers/breathe';
import { cornerError, type Matrix, type Raster } from './reference';
import type { Comparison } from './windows';

const FEWEST_WINDOWS = 10;
/** In pixels. */
const LONGEST_STEP = 2;
/** A stride is a multiple of the Gauss–Newton step. */
const FIRST_STRIDE = 2;
const MOST_GROWTH = 2.5;

export type Slope = (map: Matrix) => Pick<Comparison, 'windows' | 'gradient' | 'curvature'>;

export interface Climb {
  /** The most steps. */
  steps?: number;
  /** A step of fewer pixels is the last. */
  settled?: number;
  isAllowed?: (map: Matrix) => boolean;
}

/** Solves by elimination, which needs no pivoting since a curvature is positive definite. */
function solve(curvature: Float64Array, right: Float64Array): number[] {
  const rows = Array.from(right, (value, i) => [...curvature.subarray(6 * i, 6 * i + 6), value]);
  rows.forEach((pivot, i) => {
    for (const row of rows.filter((other) => other !== pivot)) {
      const times = row[i] / pivot[i];
      pivot.forEach((value, column) => (row[column] -= times * value));
    }
  });
  return rows.map((row, i) => row[6] / row[i]);
}

const dot = (one: number[], other: Float64Array): number =>
  one.reduce((sum, value, i) => sum + value * other[i], 0);

/** Climbs to the nearest peak of `compare`, through maps that `isAllowed`. */
export async function polish(
  compare: Slope,
  { width, height }: Raster,
  start: Matrix,
  { steps = 12, settled = 0.01, isAllowed = () => true }: Climb = {},
): Promise<Matrix> {
  let map = start;
  let stride = FIRST_STRIDE;
  let direction: number[] = [];
  let slope = 0;
  const along = (length: number): Matrix =>
    map.map((value, i) => value + length * direction[i]) as unknown as Matrix;
  for (let step = 0; step < steps; step++) {
    await breathe();
    const { windows, gradient, curvature } = compare(map);
    if (windows < FEWEST_WINDOWS) break;
    // Noise inflates the curvature, so plain steps fall short. How much of the slope the last step
    // used up says how long it should have been.
    if (step > 0) stride /= Math.max(1 / MOST_GROWTH, 1 - dot(direction, gradient) / slope);
    direction = solve(curvature, gradient);
    slope = dot(direction, gradient);
    const plain = cornerError(along(1), map, width, height);
    if (!(plain > 0)) break;
    stride = Math.min(Math.max(stride, 0.5), LONGEST_STEP / plain);
    if (isAllowed(along(stride))) map = along(stride);
    else stride /= 2 * MOST_GROWTH;
    if (stride * plain < settled) break;
  }
  return map;
}
