import { expect, test } from 'vitest';
import { information, jointHistogram } from './reference';
import { modelRendering } from './rendered-model';
import { similarity } from './warp';

const image = (level: (i: number) => number) => ({
  width: 90,
  height: 70,
  pixels: Float32Array.from({ length: 6300 }, (_, i) => level(i)),
});
const fixed = image((i) => (i % 97 === 0 ? NaN : i < 4000 ? 3 : (7 * i) % 256));
const moving = image((i) => (i < 4000 ? 250 : (11 * i) % 256));
const job = { fixed, moving, matrix: similarity(fixed, { degrees: 5, shiftX: 3 }), bins: 11 };
const expected = jointHistogram(fixed, moving, job.matrix, job.bins);

test.each([
  ['float32', 1],
  ['float16', 4],
] as const)('%s blending counts past 2,048 in %i passes', (blending, passes) => {
  const { counts, mi, scatterPasses } = modelRendering(job, blending);
  expect(Math.max(...expected)).toBeGreaterThan(2048);
  expect(counts).toEqual(expected);
  expect(mi).toBeCloseTo(information(expected, job.bins), 5);
  expect(scatterPasses).toBe(passes);
});

test('float16 in one pass stops at 2,048', () => {
  expect(Math.max(...modelRendering(job, 'float16-one-pass').counts)).toBe(2048);
});
