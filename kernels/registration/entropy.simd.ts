// entropy.wgsl for a CPU, in AssemblyScript: four cells at a time, and empty ones are skipped.
import { sumOfLanes } from '../lanes.simd';

export function run(
  begin: u32,
  end: u32,
  counts: usize,
  costs: usize,
  bins: u32,
  fullCount: f32,
  overlapShare: f32,
  leastOverlap: f32,
  bonus: f32,
  columns: usize,
): void {
  for (let candidate = begin; candidate < end; candidate++) {
    memory.fill(columns, 0, 4 * (bins + 3));
    let terms: f64 = 0;
    let total: u32 = 0;
    for (let row: u32 = 0; row < bins; row++) {
      const cells = counts + 4 * (candidate * bins + row) * bins;
      let joint = f32x4.splat(0);
      let sums = i32x4.splat(0);
      for (let i: u32 = 0; i < bins; i += 4) {
        const four = v128.and(
          v128.load(cells + 4 * i),
          i32x4.lt_s(i32x4(0, 1, 2, 3), i32x4.splat(bins - i)),
        );
        if (!v128.any_true(four)) continue;
        joint = f32x4.add(joint, nLogN(four));
        sums = i32x4.add(sums, four);
        v128.store(columns + 4 * i, i32x4.add(v128.load(columns + 4 * i), four));
      }
      const pairs = i32x4.add(sums, i32x4.shuffle(sums, sums, 2, 3, 0, 1));
      const inRow = i32x4.extract_lane(pairs, 0) + i32x4.extract_lane(pairs, 1);
      terms += sumOfLanes(joint) - f32x4.extract_lane(nLogN(i32x4.splat(inRow)), 0);
      total += inRow;
    }
    for (let i: u32 = 0; i < bins; i += 4) terms -= sumOfLanes(nLogN(v128.load(columns + 4 * i)));

    const count = <f32>max(total, 1);
    const information = <f32>(terms / count) + log(count);
    const overlap = min<f32>(count / fullCount, 1);
    const enough = min<f32>(overlap / max<f32>(leastOverlap, 1e-9), 1);
    const weight = (overlapShare * overlap + 1 - overlapShare) * enough * enough;
    store<f32>(costs + 4 * candidate, -(information - bonus * log(overlap)) * weight);
  }
}

function nLogN(counts: v128): v128 {
  const n = f32x4.convert_i32x4_s(counts);
  return f32x4.mul(n, logOfFour(n));
}

function log(value: f32): f32 {
  return f32x4.extract_lane(logOfFour(f32x4.splat(value)), 0);
}

/** With x = m × 2^e and m near 1, ln x = e ln 2 + 2 atanh((m − 1) / (m + 1)). Finite at zero. */
function logOfFour(x: v128): v128 {
  const exponent = i32x4.shr_s(i32x4.sub(x, f32x4.splat(0.70710677)), 23);
  const m = i32x4.sub(x, i32x4.shl(exponent, 23));
  const s = f32x4.div(f32x4.sub(m, f32x4.splat(1)), f32x4.add(m, f32x4.splat(1)));
  const square = f32x4.mul(s, s);
  let series = f32x4.add(f32x4.splat(2 / 5.0), f32x4.mul(square, f32x4.splat(2 / 7.0)));
  series = f32x4.add(f32x4.splat(2 / 3.0), f32x4.mul(square, series));
  series = f32x4.add(f32x4.splat(2), f32x4.mul(square, series));
  return f32x4.add(
    f32x4.mul(f32x4.convert_i32x4_s(exponent), f32x4.splat(0.6931472)),
    f32x4.mul(s, series),
  );
}
