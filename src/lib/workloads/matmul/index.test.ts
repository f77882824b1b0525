import fc from 'fast-check';
import { expect, onTestFinished, test, vi } from 'vitest';
import { randomFloats } from '$lib/runtime/random';
import { testDevice } from '$lib/runtime/testing/threads';
import { lastSnapshot } from '../host';
import { matmul, VARIANTS } from './index';
import { multiply, relativeError } from './reference';

const device = testDevice(2);

test('the reference gives a product worked on paper', () => {
  expect([...multiply([1, 2, 3, 4, 5, 6], [7, 8, 9, 10, 11, 12], 2, 2, 3)]).toEqual([
    58, 64, 139, 154,
  ]);
});

test.each(VARIANTS)(
  '%s is right for any shape, also under the compatibility limits',
  async (variant) => {
    const compatible = { ...device, simd: false, limits: { ...device.limits, itemsPerGroup: 128 } };
    const side = fc.integer({ min: 1, max: 140 });
    await fc.assert(
      fc.asyncProperty(side, side, side, fc.boolean(), async (m, n, k, small) => {
        const [a, b] = [randomFloats(m * k, m), randomFloats(k * n, n)];
        const { c } = await lastSnapshot(
          matmul(small ? compatible : device, { m, n, k, a, b, variant }),
        );
        expect(relativeError(c!, multiply(a, b, m, n, k))).toBeLessThan(1e-5);
      }),
      { seed: 1, numRuns: 12 },
    );
  },
);

test.each(VARIANTS)(
  '%s in bands reports progress, and no tile passes between workers',
  async (variant) => {
    const [m, n, k] = [515, 40, 60];
    const [a, b] = [randomFloats(m * k, 1), randomFloats(k * n, 2)];
    const seen: number[] = [];
    const slow = { ...device, operationsPerMs: 1 };
    const { c, timeline } = await lastSnapshot(matmul(slow, { m, n, k, a, b, variant }), (s) =>
      seen.push(s.rowsDone),
    );
    expect([seen[0], seen.at(-1)]).toEqual([256, 515]);
    expect(relativeError(c!, multiply(a, b, m, n, k))).toBeLessThan(1e-5);
    expect(['upload', 'download', 'tile-copy'].map((kind) => timeline.total(kind).count)).toEqual([
      2, 1, 0,
    ]);
  },
);

test('a slow first batch does not cut a resident product into several launches', async () => {
  let clock = 0;
  const now = vi.spyOn(performance, 'now').mockImplementation(() => clock);
  onTestFinished(() => now.mockRestore());
  const launches: number[] = [];
  const single = testDevice(1);
  const compilesSlowly = {
    ...single,
    backend: 'webgpu',
    open() {
      const session = single.open();
      return {
        close: () => session.close(),
        execute(commands) {
          clock += clock === 0 ? 1000 : 1;
          launches.push(commands.filter(({ kind }) => kind === 'launch').length);
          return session.execute(commands);
        },
      };
    },
  };
  const [m, n, k] = [1000, 8, 8];
  const [a, b] = [randomFloats(m * k, 1), randomFloats(k * n, 2)];
  let repeated;
  const whileResident = async (multiply) => {
    await multiply(5);
    repeated = launches.at(-1);
  };
  const { c } = await lastSnapshot(matmul(compilesSlowly, { m, n, k, a, b, whileResident }));
  expect(repeated).toBe(5);
  expect(relativeError(c!, multiply(a, b, m, n, k))).toBeLessThan(1e-5);
});

test('the WebAssembly version is right across its tiles, says that it ran, and can be switched off', async () => {
  const [m, n, k] = [100, 781, 260];
  const options = { m, n, k, a: randomFloats(m * k, 1), b: randomFloats(k * n, 2) };
  for (const simd of [true, false]) {
    const { c, timeline } = await lastSnapshot(matmul(device.limitedTo({ simd }), options));
    expect(relativeError(c!, multiply(options.a, options.b, m, n, k))).toBeLessThan(1e-5);
    expect(timeline.stages.some((stage) => stage.simd)).toBe(simd);
  }
});

test.each([
  [{ m: 0 }, '“m” must be a whole number from 1'],
  [{ a: [1, 2, NaN, 4] }, 'row 2, column 1'],
  [{ b: 'text' }, '“b” must be a Float32Array'],
  [{ variant: 'fast' }, 'naive, tiled, tuned'],
])('refuses %o', async (change, cause) => {
  const options = { m: 2, n: 2, k: 2, a: [1, 2, 3, 4], b: [1, 2, 3, 4], ...change };
  await expect(lastSnapshot(matmul(device, options))).rejects.toThrow(cause);
});

test('a tall product still runs where its padded rows would not fit the device', async () => {
  const [m, n, k] = [1000, 1, 1];
  const small = { ...device, limits: { ...device.limits, bufferBytes: 4 * m } };
  const [a, b] = [randomFloats(m, 1), Float32Array.of(2)];
  const { c } = await lastSnapshot(matmul(small, { m, n, k, a, b }));
  expect(c).toEqual(a.map((cell) => 2 * cell));
});
