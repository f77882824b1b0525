// agreement.wgsl for a CPU, in AssemblyScript: four edges at a time.
import { mix, sumOfLanes } from '../lanes.simd';
import { amidPixels, fraction, mapped, pixelAt } from './mapping.simd';

export function run(
  begin: u32,
  end: u32,
  edges: usize,
  gradients: usize,
  maps: usize,
  costs: usize,
  count: u32,
  width: u32,
  height: u32,
  fours: usize,
): void {
  // Each field of four edges lies together. Those that pad the last four have no strength.
  const padded = (count + 3) & ~3;
  for (let i: u32 = 0; i < 4 * padded; i++) {
    const edge = i >> 2;
    const to = fours + 64 * (edge >> 2) + 16 * (i & 3) + 4 * (edge & 3);
    store<f32>(to, edge < count ? load<f32>(edges + 4 * i) : 0);
  }
  for (let candidate = begin; candidate < end; candidate++) {
    const z = agreement(
      fours,
      fours + 16 * padded,
      maps + 24 * candidate,
      gradients,
      width,
      height,
    );
    store<f32>(costs + 4 * candidate, load<f32>(costs + 4 * candidate) * z * z);
  }
}

function agreement(
  fours: usize,
  end: usize,
  map: usize,
  gradients: usize,
  width: u32,
  height: u32,
): f32 {
  let sum = f32x4.splat(0);
  let squares = f32x4.splat(0);
  for (; fours < end; fours += 64) {
    const x = mapped(map, v128.load(fours), v128.load(fours, 16));
    const y = mapped(map + 12, v128.load(fours), v128.load(fours, 16));
    const inside = amidPixels(x, y, width, height);
    if (!v128.any_true(inside)) continue;
    const at = i32x4.add(i32x4.splat(<i32>gradients), i32x4.shl(pixelAt(x, y, width, inside), 3));
    const down = fraction(y);
    // Each of these holds the gradients to the left and the right of one point.
    const p = between(i32x4.extract_lane(at, 0), width, f32x4.shuffle(down, down, 0, 0, 0, 0));
    const q = between(i32x4.extract_lane(at, 1), width, f32x4.shuffle(down, down, 1, 1, 1, 1));
    const r = between(i32x4.extract_lane(at, 2), width, f32x4.shuffle(down, down, 2, 2, 2, 2));
    const s = between(i32x4.extract_lane(at, 3), width, f32x4.shuffle(down, down, 3, 3, 3, 3));
    const pqLeft = f32x4.shuffle(p, q, 0, 4, 1, 5);
    const rsLeft = f32x4.shuffle(r, s, 0, 4, 1, 5);
    const pqRight = f32x4.shuffle(p, q, 2, 6, 3, 7);
    const rsRight = f32x4.shuffle(r, s, 2, 6, 3, 7);
    const across = fraction(x);
    const thereX = mix(lows(pqLeft, rsLeft), lows(pqRight, rsRight), across);
    const thereY = mix(highs(pqLeft, rsLeft), highs(pqRight, rsRight), across);

    const gx = dot(thereX, thereY, v128.load32_splat(map), v128.load32_splat(map, 12));
    const gy = dot(thereX, thereY, v128.load32_splat(map, 4), v128.load32_splat(map, 16));
    const along = dot(gx, gy, v128.load(fours, 32), v128.load(fours, 48));
    const crossing = dot(gx, f32x4.neg(gy), v128.load(fours, 48), v128.load(fours, 32));
    const term = v128.and(
      inside,
      f32x4.sub(f32x4.mul(along, along), f32x4.mul(crossing, crossing)),
    );
    sum = f32x4.add(sum, term);
    squares = f32x4.add(squares, f32x4.mul(term, term));
  }
  return max<f32>(sumOfLanes(sum), 0) / sqrt<f32>(sumOfLanes(squares) + 1e-30);
}

function between(upper: usize, width: u32, part: v128): v128 {
  return mix(v128.load(upper), v128.load(upper + 8 * width), part);
}

function lows(a: v128, b: v128): v128 {
  return f64x2.shuffle(a, b, 0, 2);
}

function highs(a: v128, b: v128): v128 {
  return f64x2.shuffle(a, b, 1, 3);
}

function dot(ax: v128, ay: v128, bx: v128, by: v128): v128 {
  return f32x4.add(f32x4.mul(ax, bx), f32x4.mul(ay, by));
}
