// adapt.wgsl for a CPU, in AssemblyScript. A vector holds two complex numbers, and one pass over
// the weights both corrects them for this sample and applies them to the next.
import { madd, sumOfLanes } from '../lanes.simd';

/** A pair is its two weights, a mask, the address of its terms, and its first coefficient. */
const PAIR: u32 = 48;

export function run(
  _begin: u32,
  _end: u32,
  basis: usize,
  taps: usize,
  y: usize,
  w: usize,
  errors: usize,
  first: u32,
  count: u32,
  coefficients: u32,
  normalise: u32,
  mu: f32,
  pairs: usize,
): void {
  const end = pairUp(pairs, basis, taps, w, coefficients);
  let estimate = pass(pairs, end, 8 * first, 8 * first, f32x4.splat(0));
  for (let n = first; n < first + count; n++) {
    const miss = f32x4.sub(v128.load64_splat(y + 8 * n), estimate);
    const e = f32x4.pmin(f32x4.pmax(miss, f32x4.splat(-1e12)), f32x4.splat(1e12));
    v128.store64_lane(errors + 8 * (n - first), e, 0);
    const rate = normalise == 1 ? mu / (1e-6 + energy(pairs, end, 8 * n)) : mu;
    estimate = pass(pairs, end, 8 * n, 8 * n + 8, f32x4.mul(e, f32x4.splat(rate)));
  }
  for (let pair = pairs; pair < end; pair += PAIR) {
    const j = load<u32>(pair, 36);
    store<u64>(w + 8 * j, load<u64>(pair));
    if (load<u32>(pair, 24) != 0) store<u64>(w + 8 * j - 8, load<u64>(pair, 8));
  }
}

/** The terms of neighbouring delays lie side by side, backwards, so one load fetches both. */
function pairUp(pair: usize, basis: usize, taps: usize, w: usize, coefficients: u32): usize {
  for (let j = <i32>coefficients - 1; j >= 0; pair += PAIR) {
    const tap = load<u32>(taps + 4 * j);
    const two = j > 0 && load<u32>(taps + 4 * j - 4) == tap + 1;
    store<u64>(pair, load<u64>(w + 8 * j));
    store<u64>(pair, two ? load<u64>(w + 8 * j - 8) : 0, 8);
    store<i64>(pair, -1, 16);
    store<i64>(pair, two ? -1 : 0, 24);
    store<u32>(pair, basis + 8 * tap, 32);
    store<u32>(pair, j, 36);
    j -= two ? 2 : 1;
  }
  return pair;
}

function terms(pair: usize, offset: u32): v128 {
  return v128.and(v128.load(load<u32>(pair, 32) + offset), v128.load(pair, 16));
}

function swapped(two: v128): v128 {
  return f32x4.shuffle(two, two, 1, 0, 3, 2);
}

/** w += conjugate(u) × pull for the sample at `now`. Returns u · w for the one at `next`, twice. */
function pass(pair: usize, end: usize, now: u32, next: u32, pull: v128): v128 {
  const signs = f32x4(1, -1, 1, -1);
  const real = f32x4.mul(f32x4.shuffle(pull, pull, 0, 0, 0, 0), signs);
  const imaginary = f32x4.shuffle(pull, pull, 1, 1, 1, 1);
  let straight = f32x4.splat(0);
  let crossed = f32x4.splat(0);
  do {
    const u = terms(pair, now);
    const ahead = terms(pair, next);
    const weights = f32x4.add(v128.load(pair), madd(u, real, f32x4.mul(swapped(u), imaginary)));
    v128.store(pair, weights);
    straight = f32x4.add(straight, f32x4.mul(ahead, weights));
    crossed = f32x4.add(crossed, f32x4.mul(swapped(ahead), weights));
    pair += PAIR;
  } while (pair < end);
  const re = f32x4.splat(sumOfLanes(f32x4.mul(straight, signs)));
  return f32x4.shuffle(re, f32x4.splat(sumOfLanes(crossed)), 0, 4, 0, 4);
}

function energy(pair: usize, end: usize, offset: u32): f32 {
  let sum = f32x4.splat(0);
  for (; pair < end; pair += PAIR) sum = madd(terms(pair, offset), terms(pair, offset), sum);
  return sumOfLanes(sum);
}
