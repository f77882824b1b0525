// arithmetic.wgsl for a CPU, in AssemblyScript. Two values go at once, since it takes eight chains
// to keep the vector units busy.
import { madd, sumOfLanes } from '../lanes.simd';

export function run(begin: u32, end: u32, values: usize, turns: u32): void {
  for (let i = begin; i < end; i += 2) {
    const first = values + 4 * i;
    const second = values + 4 * min(i + 1, end - 1);
    const x = f32x4.add(v128.load32_splat(first), f32x4(0, 1, 2, 3));
    const y = f32x4.add(v128.load32_splat(second), f32x4(0, 1, 2, 3));
    const f = f32x4.splat(0.5 + 0.001 * load<f32>(first));
    const g = f32x4.splat(0.5 + 0.001 * load<f32>(second));
    const one = f32x4.splat(1);
    // prettier-ignore
    let p = x, q = plus(x, 4), r = plus(x, 8), s = plus(x, 12), t = y, u = plus(y, 4), v = plus(y, 8), w = plus(y, 12);
    for (let step: u32 = 0; step < 4 * turns; step++) {
      p = madd(p, f, one);
      q = madd(q, f, one);
      r = madd(r, f, one);
      s = madd(s, f, one);
      t = madd(t, g, one);
      u = madd(u, g, one);
      v = madd(v, g, one);
      w = madd(w, g, one);
    }
    store<f32>(first, 0.01 * sumOfLanes(f32x4.add(f32x4.add(p, q), f32x4.add(r, s))));
    store<f32>(second, 0.01 * sumOfLanes(f32x4.add(f32x4.add(t, u), f32x4.add(v, w))));
  }
}

function plus(four: v128, value: f32): v128 {
  return f32x4.add(four, f32x4.splat(value));
}
