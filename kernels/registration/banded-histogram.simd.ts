// banded-histogram.wgsl for a CPU, in AssemblyScript. Four points are mapped at a time. Looking up
// and counting stay scalar, in a loop of their own with no branch for the processor to guess.
import { whole } from '../lanes.simd';
import { mapped } from './mapping.simd';

const BATCH: u32 = 256;
export const SCRATCH_WORDS: u32 = 2 * BATCH;

export function run(
  begin: u32,
  end: u32,
  chunks: usize,
  points: usize,
  moving: usize,
  maps: usize,
  counts: usize,
  movingWidth: u32,
  movingHeight: u32,
  chunkCount: u32,
  bins: u32,
  rows: u32,
  scratch: usize,
): void {
  // Each row of the band has one more cell, for no data, and a last row takes points that miss.
  const band = scratch + 4 * SCRATCH_WORDS;
  const stride = 4 * (bins + 1);
  for (let candidate = begin; candidate < end; candidate++) {
    for (let chunk = chunks; chunk < chunks + 12 * chunkCount; chunk += 12) {
      memory.fill(band, 0, rows * stride);
      const last = load<u32>(chunk, 4);
      for (let first = load<u32>(chunk); first < last; first += BATCH) {
        const length = min(BATCH, last - first);
        const map = maps + 24 * candidate;
        place(
          points + 4 * first,
          length,
          map,
          moving,
          movingWidth,
          movingHeight,
          band,
          stride,
          rows,
          scratch,
        );
        count(scratch, length);
      }
      const firstRow = load<u32>(chunk, 8);
      for (let row: u32 = 0; row < min(rows, bins - firstRow); row++) {
        addRow(counts + 4 * (candidate * bins + firstRow + row) * bins, band + row * stride, bins);
      }
    }
  }
}

/** Writes the address of each point's moving pixel, and then that of its row of the band. */
function place(
  points: usize,
  length: u32,
  map: usize,
  moving: usize,
  width: u32,
  height: u32,
  band: usize,
  stride: u32,
  rows: u32,
  out: usize,
): void {
  const mask = i32x4.splat(0x3fff);
  for (let i: u32 = 0; i < 4 * length; i += 16) {
    const four = v128.load(points + i);
    const across = f32x4.convert_i32x4_s(v128.and(four, mask));
    const down = f32x4.convert_i32x4_s(v128.and(i32x4.shr_u(four, 14), mask));
    const x = nearest(mapped(map, across, down));
    const y = nearest(mapped(map + 12, across, down));
    const inside = v128.and(i32x4.lt_u(x, i32x4.splat(width)), i32x4.lt_u(y, i32x4.splat(height)));
    const pixel = v128.and(i32x4.add(i32x4.mul(y, i32x4.splat(width)), x), inside);
    const row = v128.bitselect(i32x4.shr_u(four, 28), i32x4.splat(rows), inside);
    v128.store(out + i, i32x4.add(i32x4.splat(<i32>moving), i32x4.shl(pixel, 2)));
    const rowAddress = i32x4.add(i32x4.splat(<i32>band), i32x4.mul(row, i32x4.splat(stride)));
    v128.store(out + i, rowAddress, 4 * BATCH);
  }
}

/** Anything negative comes out huge. */
function nearest(at: v128): v128 {
  return whole(f32x4.floor(f32x4.add(at, f32x4.splat(0.5))));
}

function count(places: usize, length: u32): void {
  for (let at = places; at < places + 4 * length; at += 4) {
    const cell = load<u32>(at, 4 * BATCH) + 4 * load<u32>(load<u32>(at));
    store<u32>(cell, load<u32>(cell) + 1);
  }
}

function addRow(to: usize, from: usize, bins: u32): void {
  let i: u32 = 0;
  for (; i + 16 <= 4 * bins; i += 16)
    v128.store(to + i, i32x4.add(v128.load(to + i), v128.load(from + i)));
  for (; i < 4 * bins; i += 4) store<u32>(to + i, load<u32>(to + i) + load<u32>(from + i));
}
