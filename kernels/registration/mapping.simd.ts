// AssemblyScript that takes four points at a time into the moving image.
import { whole } from '../lanes.simd';

/** One row of an affine map, rounded as the WGSL rounds it. */
export function mapped(row: usize, x: v128, y: v128): v128 {
  const across = f32x4.mul(v128.load32_splat(row), x);
  const down = f32x4.mul(v128.load32_splat(row, 4), y);
  return f32x4.add(f32x4.add(across, down), v128.load32_splat(row, 8));
}

/** All ones for a point with a pixel on every side. */
export function amidPixels(x: v128, y: v128, width: u32, height: u32): v128 {
  const zero = f32x4.splat(0);
  return v128.and(
    v128.and(f32x4.ge(x, zero), f32x4.lt(x, f32x4.splat(<f32>(width - 1)))),
    v128.and(f32x4.ge(y, zero), f32x4.lt(y, f32x4.splat(<f32>(height - 1)))),
  );
}

/** The index of the pixel above and to the left, or 0 for a point that is not `inside`. */
export function pixelAt(x: v128, y: v128, width: u32, inside: v128): v128 {
  const row = i32x4.mul(whole(f32x4.floor(y)), i32x4.splat(width));
  return v128.and(i32x4.add(row, whole(f32x4.floor(x))), inside);
}

export function fraction(values: v128): v128 {
  return f32x4.sub(values, f32x4.floor(values));
}
