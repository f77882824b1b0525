import { afterEach, expect, test, vi } from 'vitest';
import tuned from '$kernels/matmul/tuned.kernel';
import { randomFloats } from '$kernels/random';
import { Communicator } from '$lib/runtime';
import { testDevice } from '$lib/runtime/testing/threads';
import { multiply, relativeError } from './reference';
import { ShapeChoice, SHAPES } from './tuning';

const device = testDevice(1).limitedTo({ simd: false });
afterEach(() => vi.restoreAllMocks());

test('every shape makes the same product, bit for bit', async () => {
  const [m, n, k] = [131, 135, 19];
  const [a, b] = [randomFloats(m * k, 1), randomFloats(k * n, 2)];
  const products = [];
  for (const shape of SHAPES) {
    const comm = new Communicator(device);
    const c = new Float32Array(m * n);
    const arrays = { a: comm.bind('a', a), b: comm.bind('b', b), c: comm.bind('c', c) };
    comm.launch(tuned, { grid: [n, m], shape, arrays, uniforms: { m, n, k, firstRow: 0 } });
    await comm.destroy();
    products.push(c);
  }
  expect(relativeError(products[0], multiply(a, b, m, n, k))).toBeLessThan(1e-5);
  expect(products).toEqual(SHAPES.map(() => products[0]));
});

test.each([
  [256, [16, 16]],
  [128, [8, 8]],
])('a size that comes back gets the fastest shape within %d work-items', async (items, best) => {
  let clock = 0;
  vi.spyOn(performance, 'now').mockImplementation(() => clock);
  const cost = { '16,8': 3, '16,16': 1, '8,8': 2 };
  const trial = vi.fn(async (shape, count) => void (clock += count * cost[shape.join()]));
  const gpu = { ...device, isGpu: true, limits: { ...device.limits, itemsPerGroup: items } };
  const pick = () => new ShapeChoice(gpu, 'one size').pick(trial);

  expect(await pick()).toEqual(SHAPES[0]);
  expect(trial).not.toHaveBeenCalled();
  expect(await pick()).toEqual(best);
  trial.mockClear();
  expect(await pick()).toEqual(best);
  expect(trial).not.toHaveBeenCalled();
});
