// Times one contender's matrix product, with the matrices already on its device.
import { check, randomFloats, timings } from './measure.js';

/** Resolves to the milliseconds that one product took, in each run of `count` products. */
export async function timeProduct({ contender, setting, shape: [m, n, k], count }) {
  const { default: withProduct } = await import(`./contenders/${contender}.js`);
  const product = { m, n, k, a: randomFloats(m * k, 1), b: randomFloats(k * n, 2) };
  let times;
  const c = await withProduct(product, setting, async (multiply) => {
    times = await timings(() => multiply(count));
  });
  checkProduct(product, c);
  return times.map((ms) => ms / count);
}

/** Freivalds's method covers every cell: C x must equal A (B x) for a random x. */
export function checkProduct({ m, n, k, a, b }, c) {
  const x = randomFloats(n, 3);
  const [wanted, found] = [times(a, m, times(b, k, x)), times(c, m, x)];
  const largest = wanted.reduce((most, value) => Math.max(most, Math.abs(value)), 0);
  const close = wanted.every((value, i) => Math.abs(value - found[i]) <= 1e-5 * largest);
  check(close, `the ${m} × ${n} × ${k} product`);
}

function times(matrix, rows, x) {
  return Float64Array.from({ length: rows }, (_, row) => {
    let sum = 0;
    for (let i = 0; i < x.length; i++) sum += matrix[row * x.length + i] * x[i];
    return sum;
  });
}
