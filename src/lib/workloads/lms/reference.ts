// A memory polynomial in float64. Complex arrays are interleaved: re, im, re, im.
// Column k·D + (d − first), for D delays, holds x[n−d]·|x[n−d]|^k, with x zero outside the record.

export interface Model {
  orders: number;
  delays: readonly [number, number];
}

type Signal = ArrayLike<number>;

export function coefficientCount({ orders, delays: [first, last] }: Model): number {
  return orders * (last - first + 1);
}

/** Row n of the design matrix. */
export function terms(x: Signal, n: number, model: Model): Float64Array {
  const [first, last] = model.delays;
  const u = new Float64Array(2 * coefficientCount(model));
  for (let d = first; d <= last; d++) {
    if (n - d < 0 || 2 * (n - d) >= x.length) continue;
    const re = x[2 * (n - d)];
    const im = x[2 * (n - d) + 1];
    const magnitude = Math.sqrt(re * re + im * im);
    for (let k = 0, power = 1; k < model.orders; k++, power *= magnitude) {
      const column = k * (last - first + 1) + d - first;
      u[2 * column] = re * power;
      u[2 * column + 1] = im * power;
    }
  }
  return u;
}

export function estimate(u: Signal, w: Signal): [number, number] {
  let re = 0;
  let im = 0;
  for (let j = 0; j < u.length; j += 2) {
    re += u[j] * w[j] - u[j + 1] * w[j + 1];
    im += u[j] * w[j + 1] + u[j + 1] * w[j];
  }
  return [re, im];
}

/** One pass of e = y − u·w, w += μ·conj(u)·e. NLMS divides μ by the row's energy. */
export function adapt(x: Signal, y: Signal, model: Model, mu: number, nlms = false): Float64Array {
  const w = new Float64Array(2 * coefficientCount(model));
  for (let n = 0; 2 * n < x.length; n++) {
    const u = terms(x, n, model);
    const [re, im] = estimate(u, w);
    const rate = nlms ? mu / u.reduce((energy, part) => energy + part * part, 1e-6) : mu;
    const errorRe = rate * (y[2 * n] - re);
    const errorIm = rate * (y[2 * n + 1] - im);
    for (let j = 0; j < u.length; j += 2) {
      w[j] += u[j] * errorRe + u[j + 1] * errorIm;
      w[j + 1] += u[j] * errorIm - u[j + 1] * errorRe;
    }
  }
  return w;
}

export function predict(x: Signal, w: Signal, model: Model): Float64Array {
  const output = new Float64Array(x.length);
  for (let n = 0; 2 * n < x.length; n++) output.set(estimate(terms(x, n, model), w), 2 * n);
  return output;
}

/** 10·log10(Σ|y − ŷ|² / Σ|y|²), with a floor of −300 dB for a perfect fit. */
export function nmseDb(y: Signal, prediction: Signal): number {
  let error = 0;
  let power = 0;
  for (let i = 0; i < y.length; i++) {
    const miss = y[i] - prediction[i];
    error += miss * miss;
    power += y[i] * y[i];
  }
  return 10 * Math.log10(Math.max(error / power, 1e-30));
}
