// soft-histogram.wgsl for a CPU, in AssemblyScript: four points at a time, with no branches.
import { mix, whole } from '../lanes.simd';
import { amidPixels, fraction, mapped, pixelAt } from './mapping.simd';

const VOTES = 64;

export function run(
  begin: u32,
  end: u32,
  points: usize,
  moving: usize,
  maps: usize,
  counts: usize,
  count: u32,
  width: u32,
  height: u32,
  bins: u32,
  scratch: usize,
): void {
  // The x, y and row of four points lie together. Those that pad the last four land nowhere.
  const cells = scratch;
  const fours = cells + 4 * (bins * bins + 2);
  const padded = (count + 3) & ~3;
  for (let i: u32 = 0; i < padded; i++) {
    const to = fours + 48 * (i >> 2) + 4 * (i & 3);
    const from = points + 12 * min(i, count - 1);
    store<f32>(to, i < count ? load<f32>(from) : NaN);
    store<f32>(to, load<f32>(from, 4), 16);
    store<u32>(to, <u32>load<f32>(from, 8) * bins, 32);
  }
  for (let candidate = begin; candidate < end; candidate++) {
    memory.fill(cells, 0, 4 * bins * bins);
    vote(fours, fours + 12 * padded, maps + 24 * candidate, moving, width, height, cells, bins);
    memory.copy(counts + 4 * candidate * bins * bins, cells, 4 * bins * bins);
  }
}

function vote(
  fours: usize,
  end: usize,
  map: usize,
  moving: usize,
  width: u32,
  height: u32,
  cells: usize,
  bins: u32,
): void {
  const zero = f32x4.splat(0);
  for (; fours < end; fours += 48) {
    const x = mapped(map, v128.load(fours), v128.load(fours, 16));
    const y = mapped(map + 12, v128.load(fours), v128.load(fours, 16));
    const inside = amidPixels(x, y, width, height);
    if (!v128.any_true(inside)) continue;
    const at = i32x4.add(i32x4.splat(<i32>moving), i32x4.shl(pixelAt(x, y, width, inside), 2));
    const across = fraction(x);
    const level = mix(between(at, 0, across), between(at, 4 * width, across), fraction(y));

    const votes = whole(f32x4.floor(f32x4.mul(level, f32x4.splat(<f32>VOTES))));
    const counted = v128.and(inside, f32x4.ge(level, zero));
    const wanted = i32x4.add(v128.load(fours, 32), i32x4.shr_u(votes, ctz(VOTES)));
    const cell = v128.bitselect(wanted, i32x4.splat(bins * bins), counted);
    const address = i32x4.add(i32x4.splat(<i32>cells), i32x4.shl(cell, 2));
    const share = v128.and(votes, i32x4.splat(VOTES - 1));
    split(i32x4.extract_lane(address, 0), i32x4.extract_lane(share, 0));
    split(i32x4.extract_lane(address, 1), i32x4.extract_lane(share, 1));
    split(i32x4.extract_lane(address, 2), i32x4.extract_lane(share, 2));
    split(i32x4.extract_lane(address, 3), i32x4.extract_lane(share, 3));
  }
}

/** Part of the way from each of four pixels to its right-hand neighbour. */
function between(at: v128, offset: u32, part: v128): v128 {
  const first = v128.load64_zero(i32x4.extract_lane(at, 0) + offset);
  const third = v128.load64_zero(i32x4.extract_lane(at, 2) + offset);
  const low = v128.load64_lane(i32x4.extract_lane(at, 1) + offset, first, 1);
  const high = v128.load64_lane(i32x4.extract_lane(at, 3) + offset, third, 1);
  const here = f32x4.shuffle(low, high, 0, 2, 4, 6);
  const next = f32x4.shuffle(low, high, 1, 3, 5, 7);
  return mix(here, next, part);
}

function split(cell: usize, share: u32): void {
  store<u32>(cell, load<u32>(cell) + VOTES - share);
  store<u32>(cell, load<u32>(cell, 4) + share, 4);
}
