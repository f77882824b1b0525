// The condition number of L·Lᴴ from its Cholesky factor L, whose rows hold re, im, re, im.

type Factor = readonly Float64Array[];
type Step = (v: Float64Array) => Float64Array;

/** Close eigenvalues converge slowly, but then either is near the answer. */
const ITERATIONS = 40;

/** The greatest eigenvalue over the least, by power iteration. It is approached from below. */
export function conditionNumber(factor: Factor): number {
  const greatest = growth(factor.length, (v) => times(factor, timesAdjoint(factor, v)));
  return greatest * growth(factor.length, (v) => solveAdjoint(factor, solve(factor, v)));
}

function growth(size: number, step: Step): number {
  let v: Float64Array = Float64Array.from({ length: 2 * size }, (_, i) => Math.cos(i * i));
  let length = 0;
  for (let round = 0; round < ITERATIONS; round++) {
    v = step(v);
    length = Math.hypot(...v);
    for (let i = 0; i < v.length; i++) v[i] /= length;
  }
  return length;
}

/** The first `count` entries of a row, times those of v. */
function dot(row: Float64Array, v: Float64Array, count: number): [number, number] {
  let [re, im] = [0, 0];
  for (let j = 0; j < 2 * count; j += 2) {
    re += row[j] * v[j] - row[j + 1] * v[j + 1];
    im += row[j] * v[j + 1] + row[j + 1] * v[j];
  }
  return [re, im];
}

/** Adds the conjugates of the first `count` entries of a row, times re + i·im. */
function spread(v: Float64Array, row: Float64Array, count: number, re: number, im: number): void {
  for (let j = 0; j < 2 * count; j += 2) {
    v[j] += row[j] * re + row[j + 1] * im;
    v[j + 1] += row[j] * im - row[j + 1] * re;
  }
}

function times(factor: Factor, v: Float64Array): Float64Array {
  return Float64Array.from(factor.flatMap((row, i) => dot(row, v, i + 1)));
}

function timesAdjoint(factor: Factor, v: Float64Array): Float64Array {
  const result = new Float64Array(v.length);
  factor.forEach((row, i) => spread(result, row, i + 1, v[2 * i], v[2 * i + 1]));
  return result;
}

function solve(factor: Factor, v: Float64Array): Float64Array {
  const result = new Float64Array(v.length);
  for (const [i, row] of factor.entries()) {
    const [re, im] = dot(row, result, i);
    result.set([(v[2 * i] - re) / row[2 * i], (v[2 * i + 1] - im) / row[2 * i]], 2 * i);
  }
  return result;
}

/** Solves Lᴴ·w = v by back substitution. */
export function solveAdjoint(factor: Factor, v: Float64Array): Float64Array {
  const w = v.slice();
  for (let i = factor.length - 1; i >= 0; i--) {
    const row = factor[i];
    w[2 * i] /= row[2 * i];
    w[2 * i + 1] /= row[2 * i];
    spread(w, row, i, -w[2 * i], -w[2 * i + 1]);
  }
  return w;
}
