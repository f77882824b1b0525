import { expect, test } from 'vitest';
import { Communicator } from '$lib/runtime';
import { testDevice } from '$lib/runtime/testing/threads';
import { lastSnapshot } from '../host';
import { dayAndNight } from '../testing/inputs';
import { bandCounter, pixelCounter } from './counting';
import { cornerError, IDENTITY, misalign, similarity, warp } from './index';
import { publishedSearch } from './published';
import { information, jointHistogram } from './reference';

const device = testDevice(2);
const day = dayAndNight(IDENTITY).fixed;
const fixed = warp(day, [4, 0, 0, 0, 4, 0], { width: 80, height: 64 });
const truth = similarity(fixed, { degrees: 8, shiftX: 5, shiftY: -3 });
const moving = misalign({ ...fixed, pixels: fixed.pixels.map((level) => 255 - level) }, truth);
const search = (options: object) =>
  lastSnapshot(publishedSearch(device, { fixed, moving, bins: 16, population: 24, ...options }));

test.each([
  ['pixels', pixelCounter, true, 50],
  ['bands', bandCounter, false, 50],
  ['bands', bandCounter, true, 50],
  ['bands', bandCounter, true, 3],
  ['bands', bandCounter, true, 700],
])('counting by %s (case %#) gives the reference histograms', async (_, counter, simd, bins) => {
  const pair = {
    fixed: misalign(day, similarity(day, { degrees: -9 })),
    moving: misalign(day, truth),
  };
  const matrices = [IDENTITY, [0.75, 0.25, -30.5, -0.25, 1, 7], [1, 0, -1e9, 0, 1, 1e9]] as const;
  const comm = new Communicator(device.limitedTo({ simd }));
  const counts = new Uint32Array(3 * bins * bins);
  const maps = comm.bind('maps', Float32Array.from(matrices.flat()));
  counter(comm, pair, bins)(maps, comm.bind('counts', counts), 3);
  await comm.destroy();
  matrices.forEach((matrix, i) => {
    const wanted = jointHistogram(pair.fixed, pair.moving, matrix, bins);
    expect(wanted.every((count, cell) => count === counts[i * bins * bins + cell])).toBe(true);
  });
});

test('counting by bands is right whichever image is the larger', async () => {
  const small = { width: 20, height: 17, pixels: day.pixels.slice(5000, 5340) };
  for (const [fixed, moving] of [
    [day, small],
    [small, day],
  ]) {
    const comm = new Communicator(device);
    const counts = new Uint32Array(32 * 32);
    const maps = comm.bind('maps', Float32Array.from(IDENTITY));
    bandCounter(comm, { fixed, moving }, 32)(maps, comm.bind('counts', counts), 1);
    await comm.destroy();
    expect([...counts]).toEqual([...jointHistogram(fixed, moving, IDENTITY, 32)]);
    expect(counts.reduce((sum, count) => sum + count)).toBe(340);
  }
});

test.each([
  ['plain', 16],
  ['normalised', 16],
  ['normalised', 1024],
])('the %s score at %d bins is the published formula', async (level, bins) => {
  const { population, scores } = await search({
    level,
    bins,
    generations: 0,
    watchPopulation: true,
  });
  population!.forEach((matrix, i) => {
    if (i % 5 !== 0) return;
    const counts = jointHistogram(fixed, moving, matrix, bins);
    const r = counts.reduce((sum, count) => sum + count) / fixed.pixels.length;
    const mi = information(counts, bins);
    expect(scores[i]).toBeCloseTo(level === 'plain' ? mi : r * mi - r * Math.log(r), 2);
  });
});

test('it converges on an easy pair', async () => {
  const { matrix, convergedAt } = await search({ population: 40, generations: 200 });
  expect(cornerError(matrix, truth, fixed.width, fixed.height)).toBeLessThan(1);
  expect(convergedAt).toBeGreaterThan(0);
});

test('the gradient step raises the best score at the fifth generation, and not before', async () => {
  const [without, climbed] = [
    await search({ generations: 5 }),
    await search({ generations: 5, level: 'gradient' }),
  ];
  expect(climbed.history.slice(0, 5)).toEqual(without.history.slice(0, 5));
  expect(climbed.history[5]).toBeGreaterThan(climbed.history[4]);
});

test('migration takes the best individual to its four neighbours on the torus, and no further', async () => {
  const options = { population: 54, torus: [3, 3], migrateEvery: 1 };
  const { scores } = await search({ ...options, generations: 0 });
  const best = Math.max(...scores);
  const home = Math.floor(scores.indexOf(best) / 6);
  const after = (await search({ ...options, generations: 1 })).scores;
  for (let island = 0; island < 9; island++) {
    const neighbour = island % 3 === home % 3 || Math.floor(island / 3) === Math.floor(home / 3);
    if (island !== home)
      expect(after.slice(6 * island, 6 * island + 6).includes(best)).toBe(neighbour);
  }
});

test('islands that cannot share the population equally are refused', async () => {
  await expect(search({ torus: [5, 1] })).rejects.toThrow('24 cannot be shared equally among 5');
});
