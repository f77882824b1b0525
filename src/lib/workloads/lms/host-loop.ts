import { tapOffsets, type DeviceFilter } from './filter';
import type { Learner, StepSize } from './forms';
import type { Model } from './reference';

/** The loop holds up the page, so a batch is kept to a few frames' worth of products. */
const PRODUCTS_A_BATCH = 5e6;

/** LMS as one would write it in C: a plain float64 loop on the host, with no kernel. */
export function hostLoop(filter: DeviceFilter, { mu, normalise }: StepSize): Learner {
  const { x, y, model, coefficients, errors } = filter;
  const [nearest, furthest] = model.delays;
  const w = new Float64Array(2 * coefficients);
  return {
    operations: 16 * coefficients,
    most: Math.ceil(PRODUCTS_A_BATCH / coefficients),
    learn(first, count) {
      const width = count + furthest - nearest;
      const basis = tabulate(x, model, first - furthest, width);
      const taps = tapOffsets(model, width, furthest);
      for (let n = 0; n < count; n++) {
        let re = y[2 * (first + n)];
        let im = y[2 * (first + n) + 1];
        let energy = 1e-6;
        for (let j = 0; j < coefficients; j++) {
          const a = basis[2 * (taps[j] + n)];
          const b = basis[2 * (taps[j] + n) + 1];
          re -= a * w[2 * j] - b * w[2 * j + 1];
          im -= a * w[2 * j + 1] + b * w[2 * j];
          if (normalise) energy += a * a + b * b;
        }
        errors[2 * n] = re = bounded(re);
        errors[2 * n + 1] = im = bounded(im);
        const rate = normalise ? mu / energy : mu;
        re *= rate;
        im *= rate;
        for (let j = 0; j < coefficients; j++) {
          const a = basis[2 * (taps[j] + n)];
          const b = basis[2 * (taps[j] + n) + 1];
          w[2 * j] += a * re + b * im;
          w[2 * j + 1] += a * im - b * re;
        }
      }
      filter.weights.set(w);
    },
  };
}

/** As in the kernels, a diverging run stays finite. */
const bounded = (part: number): number => Math.max(-1e12, Math.min(part, 1e12));

/** x·|x|^k for `width` samples from `start`, a row for each k, and zero outside the record. */
function tabulate(x: Float32Array, { orders }: Model, start: number, width: number): Float64Array {
  const basis = new Float64Array(2 * orders * width);
  for (let n = Math.max(0, start); n < Math.min(start + width, x.length / 2); n++) {
    const magnitude = Math.sqrt(x[2 * n] ** 2 + x[2 * n + 1] ** 2);
    for (let k = 0, power = 1; k < orders; k++, power *= magnitude) {
      basis[2 * (k * width + n - start)] = x[2 * n] * power;
      basis[2 * (k * width + n - start) + 1] = x[2 * n + 1] * power;
    }
  }
  return basis;
}
