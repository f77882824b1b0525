// predict.wgsl for a CPU, in AssemblyScript: eight samples share each weight.
import { madd } from '../lanes.simd';

export const SCRATCH_WORDS: u32 = 16;

export function run(
  begin: u32,
  end: u32,
  basis: usize,
  taps: usize,
  w: usize,
  model: usize,
  first: u32,
  count: u32,
  coefficients: u32,
  eight: usize,
): void {
  const last = first + min(end, count);
  for (let n = first + begin; n < last; n += 8) {
    const zero = f32x4.splat(0);
    // The terms times the weights' real parts, and times their imaginary parts.
    // prettier-ignore
    let r0 = zero, r1 = zero, r2 = zero, r3 = zero, i0 = zero, i1 = zero, i2 = zero, i3 = zero;
    for (let j: u32 = 0; j < coefficients; j++) {
      const at = basis + 8 * (load<u32>(taps + 4 * j) + n);
      const re = v128.load32_splat(w + 8 * j);
      const im = v128.load32_splat(w + 8 * j, 4);
      r0 = madd(v128.load(at), re, r0);
      i0 = madd(v128.load(at), im, i0);
      r1 = madd(v128.load(at, 16), re, r1);
      i1 = madd(v128.load(at, 16), im, i1);
      r2 = madd(v128.load(at, 32), re, r2);
      i2 = madd(v128.load(at, 32), im, i2);
      r3 = madd(v128.load(at, 48), re, r3);
      i3 = madd(v128.load(at, 48), im, i3);
    }
    v128.store(eight, combined(r0, i0));
    v128.store(eight, combined(r1, i1), 16);
    v128.store(eight, combined(r2, i2), 32);
    v128.store(eight, combined(r3, i3), 48);
    memory.copy(model + 8 * n, eight, 8 * min(8, last - n));
  }
}

function combined(byReal: v128, byImaginary: v128): v128 {
  return madd(f32x4.shuffle(byImaginary, byImaginary, 1, 0, 3, 2), f32x4(-1, 1, -1, 1), byReal);
}
