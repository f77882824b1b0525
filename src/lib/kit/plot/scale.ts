// Chooses the range and the ticks of a plot's axis.
import type { Axis } from './types';

export interface Scale {
  min: number;
  max: number;
  ticks: number[];
  /** How far along the axis a value lies: 0 at its start and 1 at its end. */
  share(value: number): number;
}

/** Values that differ by less than this share of a step are the same but for rounding. */
const ROUNDING = 1e-9;

/** The multiples of `step` from `min` to `max`. */
function multiples(step: number, min: number, max: number): number[] {
  const first = Math.ceil(min / step - ROUNDING);
  const length = Math.floor(max / step + ROUNDING) - first + 1;
  return Array.from({ length }, (_, index) => +((first + index) * step).toPrecision(15));
}

function linear(axis: Axis, low: number, high: number, most: number): Scale {
  if (!(high - low > Math.abs(high) * ROUNDING)) {
    const margin = Math.abs(high) / 20 || 1;
    [low, high] = [axis.min ?? low - margin, Math.max(low, high) + margin];
  }
  const least = high / most - low / most;
  const unit = 10 ** Math.floor(Math.log10(least));
  const step = unit * ([1, 2, 5].find((factor) => factor * unit >= least) ?? 10);
  const min = axis.min ?? Math.floor(low / step + ROUNDING) * step;
  const max = axis.max === high ? high : Math.ceil(high / step - ROUNDING) * step;
  return {
    min,
    max,
    ticks: multiples(step, min, max),
    share: (value) => (value - min) / (max - min),
  };
}

function logarithmic(axis: Axis, low: number, high: number, most: number): Scale {
  if (!(high > low)) [low, high] = [axis.min ?? low / 2, Math.max(low, high) * 2];
  const decadeOf = (value: number): number => 10 ** Math.floor(Math.log10(value));
  // The ends are rounded outwards to one digit.
  const min = axis.min ?? Math.floor(low / decadeOf(low) + ROUNDING) * decadeOf(low);
  const max =
    axis.max === high ? high : Math.ceil(high / decadeOf(high) - ROUNDING) * decadeOf(high);
  const [from, to] = [Math.log10(min), Math.log10(max)];
  const powers = multiples(Math.ceil((to - from) / most), from, to);
  const finer = [1, 2, 5, 10, 20, 50, 100, 200, 500]
    .map((factor) => +(factor * decadeOf(min)).toPrecision(1))
    .filter((tick) => tick >= min && tick <= max);
  // Two powers of ten are too few to read a value from, where there is room for more.
  const isShort = to - from < 2 && (powers.length < 2 || finer.length <= most + 1);
  const ticks = isShort ? finer : powers.map((power) => Number(`1e${power}`));
  return {
    min,
    max,
    ticks: ticks.length > 1 ? ticks : [min, max],
    share: (value) => (Math.log10(value) - from) / (to - from),
  };
}

/** Whether a value has a place on an axis of this kind. */
export const isPlottable = ({ log }: Axis, value: number): boolean =>
  Number.isFinite(value) && (!log || value > 0);

/** A scale that holds `values`, within the axis's own ends, in about `most` intervals at most. */
export function scaleFor(axis: Axis, values: readonly number[], most: number): Scale {
  const all = [...values, ...(axis.span ?? [])].filter((value) => isPlottable(axis, value));
  if (all.length === 0) all.push(...(axis.log ? [1, 10] : [0, 1]));
  const low = axis.min ?? all.reduce((a, b) => Math.min(a, b));
  const high = axis.max ?? all.reduce((a, b) => Math.max(a, b));
  return (axis.log ? logarithmic : linear)(axis, low, high, most);
}
