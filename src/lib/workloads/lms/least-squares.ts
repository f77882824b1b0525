import { conditionNumber, solveAdjoint } from './conditioning';
import { coefficientCount, terms, type Model } from './reference';

/** The best fit with only the first `orders` powers, and the condition number of its UᴴU. */
export interface OrderFit {
  orders: number;
  condition: number;
  nmseDb: number;
}

export interface Solution {
  weights: Float64Array;
  /** Whether the matrix was singular, and a ridge had to be added. */
  regularised: boolean;
  /** Only if `conditioning` was asked for. It describes the matrix with any ridge added. */
  byOrder?: OrderFit[];
}

/** Tried in turn, as fractions of the mean of the diagonal. */
const RIDGES = [0, 1e-13, 1e-11, 1e-9, 1e-6, 1];

/** Solves the normal equations UᴴU w = Uᴴy. They are too ill-conditioned for float32. */
export function leastSquares(
  x: Float32Array,
  y: Float32Array,
  model: Model,
  conditioning = false,
): Solution {
  const size = coefficientCount(model);
  const gram = augmentedGram(x, y, model);
  let trace = 0;
  for (let i = 0; i < size; i++) trace += gram[i][2 * i];
  for (const ridge of RIDGES) {
    const factor = cholesky(gram, (ridge * trace) / size);
    if (!factor) continue;
    const byOrder = conditioning ? fitsByOrder(factor, gram[size][2 * size], model) : undefined;
    return { weights: backSubstitute(factor), regularised: ridge > 0, byOrder };
  }
  return { weights: new Float64Array(2 * size), regularised: true };
}

/** The lower triangle of [U y]ᴴ[U y], row by row. */
function augmentedGram(x: Float32Array, y: Float32Array, model: Model): Float64Array[] {
  const size = coefficientCount(model);
  const gram = Array.from({ length: size + 1 }, (_, i) => new Float64Array(2 * (i + 1)));
  const u = new Float64Array(2 * (size + 1));
  for (let n = 0; 2 * n < x.length; n++) {
    u.set(terms(x, n, model));
    u.set(y.subarray(2 * n, 2 * n + 2), 2 * size);
    for (let i = 0; i <= size; i++) {
      const row = gram[i];
      const re = u[2 * i];
      const im = u[2 * i + 1];
      for (let j = 0; j < row.length; j += 2) {
        row[j] += re * u[j] + im * u[j + 1];
        row[j + 1] += re * u[j + 1] - im * u[j];
      }
    }
  }
  return gram;
}

/** L with L·Lᴴ = gram. Its last row comes out as the conjugate of L⁻¹Uᴴy, at no extra cost. */
function cholesky(gram: Float64Array[], ridge: number): Float64Array[] | undefined {
  const factor = gram.map((row) => row.slice());
  const size = gram.length - 1;
  for (const [i, row] of factor.entries()) {
    for (let j = 0; j <= i && j < size; j++) {
      const above = factor[j];
      let re = row[2 * j];
      let im = row[2 * j + 1];
      for (let k = 0; k < 2 * j; k += 2) {
        re -= row[k] * above[k] + row[k + 1] * above[k + 1];
        im -= row[k + 1] * above[k] - row[k] * above[k + 1];
      }
      if (j < i) row.set([re / above[2 * j], im / above[2 * j]], 2 * j);
      else if (re + ridge > Number.EPSILON * gram[i][2 * i])
        row.set([Math.sqrt(re + ridge), 0], 2 * j);
      else return undefined;
    }
  }
  return factor;
}

function backSubstitute(factor: Float64Array[]): Float64Array {
  const size = factor.length - 1;
  const right = factor[size].slice(0, 2 * size).map((part, i) => (i % 2 ? -part : part));
  return solveAdjoint(factor.slice(0, size), right);
}

/** Terms are ordered by power, so a smaller model's factor is a corner of the whole one's. */
function fitsByOrder(factor: Float64Array[], power: number, model: Model): OrderFit[] {
  const projections = factor[factor.length - 1];
  return Array.from({ length: model.orders }, (_, k) => {
    const size = coefficientCount({ ...model, orders: k + 1 });
    const explained = projections.subarray(0, 2 * size).reduce((sum, part) => sum + part ** 2, 0);
    return {
      orders: k + 1,
      condition: conditionNumber(factor.slice(0, size)),
      nmseDb: 10 * Math.log10(Math.max(1 - explained / power, Number.EPSILON)),
    };
  });
}
