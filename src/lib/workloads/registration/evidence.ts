// How far two images agree under a map, beyond what unrelated images would by chance.
import type { Scene } from './objective';
import type { Slope } from './polish';
import { detail, sharpen, texture } from './pyramid';
import { compose, type Matrix, type Raster } from './reference';
import { similarity } from './warp';
import { windowComparer, type Compare, type Comparison } from './windows';

/** No match is turned by so many degrees, so these turns show what chance gives. */
const WRONG_TURNS = [110, 160, 210, 260];
/** In pixels. */
const PUSH = 4;

interface Settings {
  /** These two are as `windowComparer` takes them. */
  cell: number;
  noise: number;
  weight: number;
}

/** One way to compare a pair. */
export interface Measure extends Omit<Settings, 'noise'> {
  compare: Compare;
  /** What a window typically shares by chance. */
  chance: number;
}

/** The windows that could share anything by chance, since a flat one shares nothing. */
const liveWindows = ({ varied, windows }: Comparison): number =>
  (varied[0] * varied[1]) / windows || 0;

function meanInformation(compare: Compare, maps: Matrix[]): number {
  const tries = maps.map(compare);
  return (
    tries.reduce((sum, { information }) => sum + information, 0) /
      tries.reduce((sum, each) => sum + liveWindows(each), 0) || 1
  );
}

function measure([fixed, moving]: Raster[], { cell, noise, weight }: Settings): Measure {
  const compare = windowComparer(fixed, moving, cell, noise);
  const [shiftX, shiftY] = [(moving.width - fixed.width) / 2, (moving.height - fixed.height) / 2];
  const wrong = WRONG_TURNS.map((degrees) => similarity(fixed, { degrees, shiftX, shiftY }));
  return { compare, cell, weight, chance: meanInformation(compare, wrong) };
}

/** Large windows of texture, which find a faint likeness that keeps its sign over many pixels. */
export function broadMeasure({ fixed, moving }: Scene): Measure {
  return measure([texture(fixed, 3), texture(moving, 3)], { cell: 5, noise: 0.02, weight: 1 });
}

/** Small windows, for sensors whose relation changes every few pixels. Their peaks are narrow. */
export function fineMeasures({ fixed, moving }: Scene): Measure[] {
  // Sampling between its pixels blurs the moving image, so it is sharpened first.
  const details = [detail(fixed, 2), detail(sharpen(moving, 1), 2)];
  return [
    measure(details, { cell: 2, noise: 0.1, weight: 2 }),
    measure([fixed, moving], { cell: 1, noise: 0.003, weight: 4 }),
  ];
}

/** It grows with the root of the overlap, as a count of standard deviations would. */
export function evidenceAt(measures: Measure[], map: Matrix): number {
  return measures.reduce((sum, { compare, weight, chance }) => {
    const found = compare(map);
    const windows = liveWindows(found);
    return sum + (weight * (found.information / chance - windows)) / Math.sqrt(windows + 1);
  }, 0);
}

/** A true match stops fitting when it is pushed aside, while two parallel coasts do not. */
export function strictEvidenceAt(measures: Measure[], map: Matrix): number {
  const pushed = [PUSH, -PUSH].flatMap((x) =>
    [PUSH, -PUSH].map((y) => compose([1, 0, x, 0, 1, y], map)),
  );
  const strict = measures.map((each) => ({
    ...each,
    chance: Math.max(each.chance, meanInformation(each.compare, pushed)),
  }));
  return evidenceAt(strict, map);
}

/** The slope of the evidence, up to a factor, while the overlap stays the same. */
export function slopeOf(measures: Measure[]): Slope {
  return (map) => {
    const total = { windows: 0, gradient: new Float64Array(6), curvature: new Float64Array(36) };
    for (const { compare, cell, weight, chance } of measures) {
      const found = compare(map);
      total.windows += found.windows;
      for (const key of ['gradient', 'curvature'] as const)
        found[key].forEach((value, i) => (total[key][i] += (value * weight * cell) / chance));
    }
    return total;
  };
}
