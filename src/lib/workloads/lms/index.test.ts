import { expect, test } from 'vitest';
import { testDevice } from '$lib/runtime/testing/threads';
import { lastSnapshot } from '../host';
import { relativeError } from '../matmul/reference';
import { meanSquares, theory } from './ensemble';
import { FORMS, lms, simulatedAmplifier, type LmsSnapshot } from './index';
import { leastSquares } from './least-squares';
import { adapt, nmseDb, predict } from './reference';

const device = testDevice(2);
const capture = simulatedAmplifier(2000);
const { input, output } = capture;

test.each([
  [-2, 3],
  [2, 4],
  [-5, -1],
])('delays %i to %i agree with float64, whatever the batches', async (...delays) => {
  const model = { orders: 4, delays };
  const { weights, prediction } = await lastSnapshot(
    lms(device, { capture, ...model, stride: 333 }),
  );
  const expected = adapt(input, output, model, 0.015);
  expect(relativeError(weights, expected)).toBeLessThan(1e-5);
  expect(relativeError(prediction!, predict(input, expected, model))).toBeLessThan(1e-5);
});

const short = simulatedAmplifier(300);

test.each(FORMS)('the %s form agrees with float64, in ragged batches', async (form) => {
  const model = { orders: 3, delays: [-2, 4] as const };
  for (const [method, mu] of [
    ['lms', 0.1],
    ['nlms', 0.7],
  ] as const) {
    const last = await lastSnapshot(
      lms(device, { capture: short, ...model, form, method, mu, stride: 171 }),
    );
    const expected = adapt(short.input, short.output, model, mu, method === 'nlms');
    expect(last.form).toBe(form);
    expect(relativeError(last.weights, expected)).toBeLessThan(1e-4);
  }
});

test('a GPU gets the block form, with whole teams, and is read back once', async () => {
  const gpu = { ...device, isGpu: true, operationsPerMs: 5e7 };
  const model = { orders: 3, delays: [-6, 6] as const };
  const last = await lastSnapshot(lms(gpu, { capture: short, ...model }));
  expect(last.form).toBe('block');
  expect(relativeError(last.weights, adapt(short.input, short.output, model, 0.015))).toBeLessThan(
    1e-4,
  );
  const downloads = last.timeline.events.filter(({ kind }) => kind === 'download');
  expect(new Set(downloads.map(({ end }) => end)).size).toBe(1);
});

test.each([
  [1024, 250, 1],
  [1024, 300, 4],
  [128, 70, 4],
  [128, 1100, 4],
])('groups of %i work-items share %i weights', async (itemsPerGroup, weights, launches) => {
  const limits = { ...device.limits, itemsPerGroup };
  const gpu = { ...device, isGpu: true, operationsPerMs: 5e7, limits };
  const model = { orders: 2, delays: [-3, weights / 2 - 4] as const };
  const last = await lastSnapshot(lms(gpu, { capture: short, ...model, method: 'nlms', mu: 0.5 }));
  const expected = adapt(short.input, short.output, model, 0.5, true);
  expect(relativeError(last.weights, expected)).toBeLessThan(1e-4);
  expect(last.timeline.total('launch', 'block-step').count).toBe(launches);
});

test('every form finds divergence at the same sample, and stays finite', async () => {
  const samples = [];
  for (const form of FORMS) {
    let last!: LmsSnapshot;
    const run = lms(device, { capture: short, orders: 2, delays: [0, 3], form, mu: 30 });
    await expect(lastSnapshot(run, (s) => (last = s))).rejects.toThrow('diverged');
    expect([...last.weights, ...last.errors].every(Number.isFinite)).toBe(true);
    samples.push(last.samplesDone);
  }
  expect(new Set(samples).size).toBe(1);
});

test('snapshots fall on multiples of the stride, even when batches are shorter', async () => {
  const slow = { ...device, operationsPerMs: 1 };
  const seen = new Set();
  const run = lms(slow, { capture: short, orders: 1, stride: 128 });
  await lastSnapshot(run, ({ samplesDone }) => seen.add(samplesDone));
  expect([...seen]).toEqual([128, 256, 300]);
});

test('the average of many runs follows the theory, and one run does not', async () => {
  const settings = { samples: 200, mu: 0.02, noise: 0.03, seed: 1 };
  const expected = theory(settings);
  const worstDb = async (runs: number) => {
    const mean = await meanSquares(device, { ...settings, runs });
    return Math.max(...mean.map((value, n) => Math.abs(10 * Math.log10(value / expected[n]))));
  };
  expect(await worstDb(1024)).toBeLessThan(1);
  expect(await worstDb(1)).toBeGreaterThan(10);
});

test('the built-in amplifier is learnt better than any linear filter can', async () => {
  const last = await lastSnapshot(lms(device));
  const linear = { orders: 1, delays: [-10, 10] as const };
  const { weights } = leastSquares(last.input, last.output, linear);
  expect(last.nmseDb).toBeLessThan(nmseDb(last.output, predict(last.input, weights, linear)) - 2);
  expect(last.curve).toHaveLength(192);
  expect(last.curve.at(-1)).toBeLessThan(last.curve[0] - 15);
  expect(last.warnings).toEqual([]);
});

test('a loud capture is scaled to peak 1, and says so', async () => {
  const loud = { input: input.map((v) => 40 * v), output: output.map((v) => 40 * v), notes: [] };
  const scaled = await lastSnapshot(lms(device, { capture: loud }));
  expect(scaled.nmseDb).toBeCloseTo((await lastSnapshot(lms(device, { capture }))).nmseDb!, 3);
  expect(scaled.warnings).toEqual([expect.stringContaining('peak is 40')]);
});

test('divergence stops the run, and the curve before it is finite', async () => {
  let last: LmsSnapshot | undefined;
  await expect(lastSnapshot(lms(device, { capture, mu: 0.6 }), (s) => (last = s))).rejects.toThrow(
    'mu = 0.6',
  );
  expect(last!.samplesDone).toBeLessThan(2000);
  expect(last!.curve.every(Number.isFinite)).toBe(true);
});

test('an output that lags beyond the delays is noticed', async () => {
  const late = { input: input.subarray(80), output: input.subarray(0, -80), notes: [] };
  const { warnings } = await lastSnapshot(lms(device, { capture: late, orders: 1 }));
  expect(warnings[0]).toMatch(/delayed by 40 samples.*such as \[\d+, \d+\]/);
});

test('least squares copes with terms that are linearly dependent', () => {
  const tone = input.map((_, i) => (i % 2 ? 0 : 1));
  const model = { orders: 3, delays: [0, 0] as const };
  const { weights, regularised } = leastSquares(tone, tone, model);
  expect(regularised).toBe(true);
  expect(nmseDb(tone, predict(tone, weights, model))).toBeLessThan(-100);
});

test.each([
  [{ delays: [3, 1] }, '“delays”'],
  [{ form: 'fast' as never }, '“form” must be one of'],
  [{ mu: 0 }, '“mu” must be a number above 0'],
  [{ capture: { ...capture, input: new Float32Array(4000) } }, 'all zeros'],
  [{ capture: { ...capture, output: output.with(9, NaN) } }, 'Sample 5'],
])('refuses bad input %#', async (options, cause) => {
  await expect(lastSnapshot(lms(device, options))).rejects.toThrow(cause);
});

test('a quiet capture is pointed out, and once scaled it fits as the loud one does', async () => {
  const sizes = Array.from({ length: 2000 }, (_, n) => Math.hypot(input[2 * n], input[2 * n + 1]));
  const [x, y] = [input, output].map((signal) => signal.map((part) => part / Math.max(...sizes)));
  const [faintIn, faintOut] = [x, y].map((signal) => signal.map((part) => part / 100));
  const model = { orders: 3, delays: [-2, 2] as const };
  const quiet = { ...model, capture: { input: faintIn, output: faintOut, notes: [] } };

  const asGiven = await lastSnapshot(lms(device, quiet));
  expect(asGiven.nmseDb).toBeGreaterThan(-1);
  expect(asGiven.warnings).toEqual([expect.stringMatching(/peak is only 0\.01,.*“normalise”/)]);
  const scaled = await lastSnapshot(lms(device, { ...quiet, normalise: true }));
  expect(scaled.nmseDb).toBeCloseTo(nmseDb(y, predict(x, adapt(x, y, model, 0.015), model)), 2);
});
