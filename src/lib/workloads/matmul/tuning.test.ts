import { afterEach, expect, test, vi } from 'vitest';
import tuned from '$kernels/matmul/tuned.kernel';
import { randomFloats } from '$lib/runtime/random';
import { Communicator } from '$lib/runtime';
import { testDevice } from '$lib/runtime/testing/threads';
import { multiply, relativeError } from './reference';
import { fastestShape, settingsOf, SHAPES } from './tuning';

const device = testDevice(1).limitedTo({ simd: false });
afterEach(() => vi.restoreAllMocks());

test.each([
  ['ragged', 131, 132, 19],
  ['whole', 384, 128, 32],
])('every shape makes the same product of %s tiles, bit for bit', async (_, m, n, k) => {
  const [a, b] = [randomFloats(m * k, 1), randomFloats(k * n, 2)];
  const products = [];
  for (const [shape, sizes] of SHAPES.flatMap((each) => [[each], [each, { M: m, N: n, K: k }]])) {
    const comm = new Communicator(device);
    const c = new Float32Array(m * n);
    const arrays = { a: comm.bind('a', a), b: comm.bind('b', b), c: comm.bind('c', c) };
    comm.launch(tuned, {
      ...settingsOf(shape, sizes),
      grid: [n, m],
      arrays,
      uniforms: { m, n, k, firstRow: 0 },
    });
    await comm.destroy();
    products.push(c);
  }
  expect(relativeError(products[0], multiply(a, b, m, n, k))).toBeLessThan(1e-5);
  expect(products).toEqual(products.map(() => products[0]));
});

test('a repeated product gets the fastest shape on a GPU', async () => {
  let clock = 0;
  vi.spyOn(performance, 'now').mockImplementation(() => clock);
  // The last would be fastest, but needs more work-group memory than this device has.
  const cost = [3, 1, 1.1, 0.5];
  // A wait that outweighs the gap between two shapes must not decide between them.
  const wait = 4;
  const trial = vi.fn(
    async (shape, count) => void (clock += wait + count * cost[SHAPES.indexOf(shape)]),
  );
  const gpu = { ...device, isGpu: true, limits: { ...device.limits, workgroupBytes: 16_384 } };

  expect(await fastestShape(device, trial)).toEqual(SHAPES[0]);
  expect(trial).not.toHaveBeenCalled();
  expect(await fastestShape(gpu, trial)).toEqual(SHAPES[1]);
});
