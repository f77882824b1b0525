import { readFileSync } from 'node:fs';
import { decode } from 'fast-png';
import { describe, expect, test } from 'vitest';
import { testDevice } from '$lib/runtime/testing/threads';
import { outsideData } from '../../../../tools/outside-data.js';
import { lastSnapshot } from '../host';
import { earthBands, earthMaps } from '../testing/inputs';
import { warpedPair, type Aligned } from '../testing/warps';
import {
  compose,
  cornerError,
  misalign,
  registration,
  similarity,
  warp,
  type Raster,
} from './index';

const DATA = outsideData('registration');
const device = testDevice(1);

function image(name: string): Raster {
  const { width, height, data } = decode(readFileSync(`${DATA}/${name}`));
  return { width, height, pixels: Float32Array.from(data) };
}

const everyPair = JSON.parse(readFileSync(`${DATA}/truth.json`, 'utf8')).pairs.map(
  ({ name, fixed, moving, matrix, suggested_tolerance_px }) => ({
    name,
    fixed: image(fixed),
    moving: image(moving),
    truth: matrix.flat(),
    isExact: suggested_tolerance_px !== null,
  }),
);
const pairs = everyPair.filter(({ isExact }) => isExact);

async function register({ fixed, moving, truth }, seed: number) {
  const { matrix, doubtful } = await lastSnapshot(registration(device, { fixed, moving, seed }));
  return { error: cornerError(matrix, truth, fixed.width, fixed.height), doubtful };
}

test.each(pairs)('$name is within a pixel, and not doubted, on ten seeds', async (pair) => {
  const runs = [];
  for (let seed = 1; seed <= 10; seed++) runs.push(await register(pair, seed));
  console.log(pair.name, runs.map(({ error }) => error.toFixed(2)).join(' '));
  expect(runs.filter(({ error, doubtful }) => error >= 1 || doubtful)).toEqual([]);
});

// Its truth is good to about 2 px, and SimpleITK ends 3.9 to 4.3 px from it.
test('a radar image ends near its photograph, though fine detail cannot confirm that', async () => {
  const pair = everyPair.find(({ name }) => name === 'finland_optical_radar');
  for (let seed = 1; seed <= 3; seed++) {
    const { error, doubtful } = await register(pair, seed);
    expect(error).toBeLessThan(5);
    expect(doubtful).toBe(true);
  }
});

test('brain slices that differ by a turn and a scale are within a tenth of a pixel', async () => {
  const [{ fixed, moving, truth }] = pairs;
  const change = similarity(moving, { degrees: 10, scale: 1 / 1.2 });
  const pair = {
    fixed,
    moving: misalign(moving, change, moving, 0),
    truth: compose(change, truth),
  };
  const runs = [];
  for (let seed = 1; seed <= 3; seed++) runs.push(await register(pair, seed));
  console.log('turned and scaled', runs.map(({ error }) => error.toFixed(2)).join(' '));
  expect(runs.filter(({ error, doubtful }) => error >= 0.1 || doubtful)).toEqual([]);
});

describe('warps from the whole range', () => {
  const withoutZeros = (raster: Raster) => ({
    ...raster,
    pixels: raster.pixels.map((level) => level || NaN),
  });
  const aligned = ({ fixed, moving, truth }): Aligned => [fixed, warp(moving, truth, fixed)];
  const cut = (maps: Raster[], left: number, width: number, height: number) =>
    maps.map((map) => warp(map, [1, 0, left, 0, 1, 130], { width, height })) as Aligned;
  const [brain, olinda, bahamas] = pairs;
  const scenes: [Aligned, number[]][] = [
    [aligned(brain), [160, 200]],
    [aligned(olinda), [64, 128, 200]],
    [
      aligned({
        ...bahamas,
        fixed: withoutZeros(bahamas.fixed),
        moving: withoutZeros(bahamas.moving),
      }),
      [96, 160, 280],
    ],
    [cut(earthMaps(), 940, 480, 380), [128, 200, 320]],
    [cut(earthBands(), 1000, 700, 400), [64, 128, 320]],
  ];
  const drawn = (seed: number) => {
    const [scene, sides] = scenes[seed % scenes.length];
    return warpedPair(scene, sides[Math.floor(seed / scenes.length) % sides.length], seed);
  };

  test('nearly all are found, and every miss is called doubtful', async () => {
    const count = Number(process.env.WARPS ?? 30);
    const runs = [];
    // The settings were chosen on seeds below 2000.
    for (let seed = 2001; seed <= 2000 + count; seed++)
      runs.push({ seed, scene: seed % scenes.length, ...(await register(drawn(seed), seed)) });
    const within = (pixels: number) => runs.filter(({ error }) => error < pixels).length;
    console.log(`Of ${count}, ${within(3)} are within 3 px and ${within(1)} within 1 px.`);
    console.table(runs.filter(({ error, doubtful }) => error >= 1 || doubtful));
    expect(within(3)).toBeGreaterThanOrEqual(0.9 * count);
    expect(within(1)).toBeGreaterThanOrEqual(0.8 * count);
    expect(runs.filter(({ error, doubtful }) => error >= 3 && !doubtful)).toEqual([]);
  });

  test.each([5, 6, 7, 8, 9])('images of two different scenes are doubtful (%d)', async (seed) => {
    expect(
      (await register({ ...drawn(seed), moving: drawn(seed + 1).moving }, seed)).doubtful,
    ).toBe(true);
  });
});
