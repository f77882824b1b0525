import { describe, expect, test } from 'vitest';
import { testDevice } from '$lib/runtime/testing/threads';
import { drawsFor, firstPopulation } from '../../de/draws';
import { lastSnapshot } from '../../host';
import { byNeuron, largestWeight } from '../genome';
import { evolution, type EvolutionInput } from '../index';
import { ACTIVATIONS, FORMS } from '../options';
import { SQUASHES, sumOfSquares, XOR } from '../reference';

const pool = testDevice(2);
const device = pool.limitedTo({ simd: false });
const run = (options: EvolutionInput) => lastSnapshot(evolution(device, options));
const patterns = {
  inputs: [...XOR.inputs, [0.2, 0.4]],
  targets: [...XOR.targets, 0.5],
};
const [layers, size, genes, seed] = [[2, 3, 2, 1], 7, 20, 5];
const small = {
  hidden: [3, 2],
  population: size,
  generations: 8,
  seed,
  patterns,
  watchPopulation: true,
};

/** The same search in float64, from the same draws. */
function replay(strategy: string) {
  const error = (genome: number[]) =>
    sumOfSquares(layers, byNeuron(layers, Float32Array.from(genome)), patterns);
  let parents = firstPopulation(seed, size, genes);
  for (let generation = 1; generation <= small.generations; generation++) {
    const errors = parents.map(error);
    const best = parents[errors.indexOf(Math.min(...errors))];
    parents = parents.map((parent, me, all) => {
      const { partners, forced, crossover } = drawsFor({ seed, size, genes }, generation, me);
      const [a, b, c] = partners.map((other) => all[other]);
      const base = strategy === 'best' ? best : a;
      const trial = parent.map((gene, j) =>
        j === forced || crossover[j] < 0.9
          ? Math.max(-3, Math.min(3, base[j] + 0.8 * (b[j] - c[j])))
          : gene,
      );
      return error(trial) <= errors[me] ? trial : parent;
    });
  }
  return [...byNeuron(layers, Float32Array.from(parents.flat()))].map((gene) =>
    expect.closeTo(gene, 4),
  );
}

describe.each(FORMS)('the %s form', (form) => {
  test('makes the draws and choices of the float64 search', async () => {
    expect([...(await run({ ...small, form })).population!]).toEqual(replay('rand'));
  });

  test.each(ACTIVATIONS)('scores every individual as float64 does, with %s', async (activation) => {
    const { population, errors } = await run({ ...small, form, activation });
    errors.forEach((error, me) => {
      const weights = population!.subarray(me * genes);
      expect(error).toBeCloseTo(sumOfSquares(layers, weights, patterns, SQUASHES[activation]), 4);
    });
  });

  test('films every generation', async () => {
    const frames = [];
    for await (const snapshot of evolution(device, { ...small, form, film: true, stride: 4 }))
      frames.push(...snapshot.frames);
    expect(frames).toHaveLength(9);
    expect(frames[5].population).toEqual(
      (await run({ ...small, form, generations: 5 })).population,
    );
  });

  test('stops at the first champion that is too large, and says why', async () => {
    const last = await run({ form, clip: null, f: 2, stopAbove: 1000, seed: 4 });
    expect(last.champions.map(largestWeight).findIndex((weight) => weight > 1000)).toBe(
      last.generation,
    );
    expect(last).toMatchObject({
      diverged: true,
      progress: 1,
      warnings: [expect.stringContaining('diverged')],
    });
    expect(last.history).toHaveLength(last.generation + 1);
  });
});

test('a generation takes 1 launch fused, 3 staged, and one for each layer and pattern layered', async () => {
  const launches = async (form: (typeof FORMS)[number]) => {
    const { timeline } = await run({ ...small, form });
    return (timeline.total('launch').count - timeline.total('launch', 'champion').count) / 9;
  };
  expect([await launches('fused'), await launches('staged'), await launches('layered')]).toEqual([
    1,
    3,
    1 + 5 * 4,
  ]);
});

test('the fused form gives the same run when workers share it', async () => {
  const options = { hidden: [50, 20], population: 64, generations: 4 };
  const shared = await run({ ...options, form: 'fused' });
  expect(shared.timeline.total('tile-copy').count).toBeGreaterThan(0);
  expect(shared.weights).toEqual((await run({ ...options, form: 'staged' })).weights);
});

test('best/1 builds on the best individual', async () => {
  for (const form of ['staged', 'layered'] as const)
    expect([...(await run({ ...small, form, strategy: 'best' })).population!]).toEqual(
      replay('best'),
    );
});

test('dithering and each generator give a search of their own, alike in both forms', async () => {
  const seen = new Set<string>();
  for (const variant of [
    {},
    { dither: true },
    { generator: 'lfsr' },
    { generator: 'leap-ahead' },
  ] as const) {
    const { population } = await run({ ...small, ...variant });
    expect((await run({ ...small, ...variant, form: 'layered' })).population).toEqual(population);
    seen.add(String(population));
  }
  expect(seen.size).toBe(4);
  await expect(run({ form: 'fused', dither: true })).rejects.toThrow('“staged”');
});

test.each(['tanh', 'lines', 'clamp'] as const)(
  'the WebAssembly versions breed the same population as the WGSL, with %s',
  async (activation) => {
    for (const form of ['fused', 'staged'] as const) {
      const options = { ...small, form, activation };
      const [fast, plain] = [await lastSnapshot(evolution(pool, options)), await run(options)];
      expect(fast.timeline.stages.some(({ simd }) => simd)).toBe(true);
      expect(fast.population).toEqual(plain.population);
      expect(fast.error).toBeCloseTo(plain.error, 4);
    }
  },
);
