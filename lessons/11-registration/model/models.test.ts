import { decode, encode } from 'fast-png';
import { expect, test } from 'vitest';
import { simulate } from '$lib/job/simulate';
import { apply, information } from '$lib/workloads/registration/reference';
import { alignedPng, hideWarp, load } from './own-images';
import { matrixOf } from './pose';
import { countJob, foldJob, simulateCount, simulateFold } from './small-launches';
import { schedule } from './units';

test('the tiny histogram needs its atomic, and folds to the right information', () => {
  const counts = simulateCount(true).buffers[2] as Uint32Array;
  expect([...counts]).toEqual([0, 0, 3, 1, 2, 0, 2, 0, 0]);
  expect(simulateCount(false).findings[0].kind).toBe('race');
  expect(simulateCount(false).buffers[2]).not.toEqual(counts);
  expect(simulate(foldJob(counts)).findings).toEqual([]);
  expect((simulateFold(counts).buffers[1] as Float32Array)[0]).toBeCloseTo(
    information(counts, 3),
    5,
  );
});

test.each([false, true])('the count marks just what the checker finds (atomic: %s)', (atomic) => {
  const [shown, checked] = [simulateCount(atomic), simulate(countJob(atomic))];
  expect(shown.buffers).toEqual(checked.buffers);
  expect(shown.findings).toMatchObject(
    checked.findings.map(({ kind, line, step, events }) => ({ kind, line, step, events })),
  );
});

test('both chips do all of a job, and the unified one is no slower', () => {
  for (const unified of [false, true]) {
    expect(schedule('scatter', unified).reduce((sum, tick) => sum + tick.fragments, 0)).toBe(160);
  }
  expect(schedule('scatter', false)).toHaveLength(160 / 8 + 1);
  for (const job of ['scatter', 'gather', 'game'] as const) {
    expect(schedule(job, true).length).toBeLessThanOrEqual(schedule(job, false).length);
  }
});

test('a hand pose puts the centre of the moving image where it was dragged', () => {
  const pose = { across: 5, down: -2, degrees: 70, scale: 2 };
  const [x, y] = apply(
    matrixOf(pose, { width: 101, height: 61 }, { width: 21, height: 41 }),
    55,
    28,
  );
  expect(x).toBeCloseTo(10);
  expect(y).toBeCloseTo(20);
});

const ramps = () => {
  const data = new Uint8Array(3 * 40 * 30).map(
    (_, i) => [(i / 3) % 40, Math.floor(i / 120), 9][i % 3],
  );
  return new File(
    [Uint8Array.from(encode({ width: 40, height: 30, channels: 3, data }))],
    'ramps.png',
  );
};

test('the aligned image keeps its colours, and is clear outside the moving one', async () => {
  const source = await load(ramps());
  const problem = { fixed: source.image, moving: source.image };
  const png = await alignedPng(problem, source, [1, 0, 5, 0, 1, 7]);
  const { data } = decode(await png.arrayBuffer());
  expect([...data.slice(0, 4)]).toEqual([5, 7, 9, 255]);
  expect(data.at(-1)).toBe(0);
});

test('the hidden warp is undone by its own answer', async () => {
  const source = await load(ramps(), 1);
  const problem = hideWarp(source.image, source.image, 3, false);
  const { data } = decode(await (await alignedPng(problem, source, problem.truth!)).arrayBuffer());
  for (const x of [14, 20, 26]) expect(data[2 * (15 * 40 + x)]).toBe(x);
});
