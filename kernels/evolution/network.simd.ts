// network.wgsl and squash.wgsl for a CPU, in AssemblyScript. The four lanes are four patterns.
import { madd, sumOfLanes } from '../lanes.simd';

/** `signal` has room for two layers of `widest` + 3 vectors. */
export function score(
  genome: usize,
  layers: usize,
  table: usize,
  depth: u32,
  patterns: u32,
  widest: u32,
  kind: u32,
  signal: usize,
): f32 {
  const inputs = load<u32>(layers);
  let error: f32 = 0;
  for (let first: u32 = 0; first < patterns; first += 4, table += 16 * (inputs + 1)) {
    let weights = genome;
    let from = table;
    for (let layer: u32 = 0; layer < depth; layer++) {
      const fanIn = load<u32>(layers + 4 * layer);
      const neurons = load<u32>(layers + 4 * layer, 4);
      const to = signal + (layer & 1) * 16 * (widest + 3);
      // The last four may take in some weights of other neurons, for sums that nothing reads.
      for (let n: u32 = 0; n < neurons; n += 4) {
        sumFour(to + 16 * n, weights + 4 * n, 4 * neurons, from, from + 16 * fanIn);
      }
      for (let at = to; at < to + 16 * neurons; at += 16)
        v128.store(at, squash(v128.load(at), kind));
      weights += 4 * neurons * (fanIn + 1);
      from = to;
    }
    const real = i32x4.lt_s(i32x4(0, 1, 2, 3), i32x4.splat(patterns - first));
    const miss = v128.and(f32x4.sub(v128.load(from), v128.load(table + 16 * inputs)), real);
    error += sumOfLanes(f32x4.mul(miss, miss));
  }
  return error;
}

function sumFour(to: usize, weights: usize, stride: u32, from: usize, end: usize): void {
  const zero = f32x4.splat(0);
  // prettier-ignore
  let s0 = zero, s1 = zero, s2 = zero, s3 = zero;
  for (; from < end; from += 16, weights += stride) {
    const input = v128.load(from);
    s0 = madd(v128.load32_splat(weights), input, s0);
    s1 = madd(v128.load32_splat(weights, 4), input, s1);
    s2 = madd(v128.load32_splat(weights, 8), input, s2);
    s3 = madd(v128.load32_splat(weights, 12), input, s3);
  }
  v128.store(to, f32x4.add(s0, v128.load32_splat(weights)));
  v128.store(to, f32x4.add(s1, v128.load32_splat(weights, 4)), 16);
  v128.store(to, f32x4.add(s2, v128.load32_splat(weights, 8)), 32);
  v128.store(to, f32x4.add(s3, v128.load32_splat(weights, 12)), 48);
}

function squash(x: v128, kind: u32): v128 {
  const size = f32x4.abs(x);
  let level = f32x4.pmin(size, f32x4.splat(1));
  if (kind == 0) level = tanhOfPositive(f32x4.pmin(size, f32x4.splat(10)));
  if (kind == 1) {
    level = f32x4.pmin(level, madd(size, f32x4.splat(0.5), f32x4.splat(0.25)));
    level = f32x4.pmin(level, madd(size, f32x4.splat(0.125), f32x4.splat(0.6875)));
  }
  return v128.or(level, v128.xor(x, size));
}

/** tanh x = t / (t + 2) for t = e^2x − 1. With 2x = k ln 2 + r, t = 2^k (e^r − 1) + (2^k − 1). */
function tanhOfPositive(x: v128): v128 {
  const one = f32x4.splat(1);
  const shifted = madd(x, f32x4.splat(2.88539), f32x4.splat(8388608));
  const k = f32x4.sub(shifted, f32x4.splat(8388608));
  const power = i32x4.add(i32x4.shl(shifted, 23), one);
  const r = madd(k, f32x4.splat(-0.6931472), f32x4.add(x, x));
  let series = madd(r, f32x4.splat(1 / 720.0), f32x4.splat(1 / 120.0));
  series = madd(r, series, f32x4.splat(1 / 24.0));
  series = madd(r, series, f32x4.splat(1 / 6.0));
  series = madd(r, madd(r, series, f32x4.splat(0.5)), one);
  const t = madd(power, f32x4.mul(r, series), f32x4.sub(power, one));
  return f32x4.div(t, f32x4.add(t, f32x4.splat(2)));
}
