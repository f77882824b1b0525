// tuned.wgsl for a CPU, in AssemblyScript. The same two ideas: the tiles fit the caches, and a
// block of C stays in the sixteen vector registers.
import { madd } from '../lanes.simd';

const ROWS: u32 = 3; // Of a block.
const COLUMNS: u32 = 12;
const DEPTH: u32 = 256; // Of both tiles.
const TILE_ROWS: u32 = 96;
const TILE_COLUMNS: u32 = 768;

export const SCRATCH_WORDS: u32 = DEPTH * (TILE_ROWS + TILE_COLUMNS) + ROWS * COLUMNS;

export function run(
  begin: u32,
  end: u32,
  a: usize,
  b: usize,
  c: usize,
  m: u32,
  n: u32,
  k: u32,
  firstRow: u32,
  scratch: usize,
): void {
  const tileA = scratch;
  const tileB = tileA + 4 * DEPTH * TILE_ROWS;
  const spare = tileB + 4 * DEPTH * TILE_COLUMNS;
  const first = firstRow + begin;
  const last = min(firstRow + end, m);
  if (first >= last) return;
  memory.fill(c + 4 * first * n, 0, 4 * (last - first) * n);

  for (let left: u32 = 0; left < n; left += TILE_COLUMNS) {
    const width = min(TILE_COLUMNS, n - left);
    for (let start: u32 = 0; start < k; start += DEPTH) {
      const depth = min(DEPTH, k - start);
      packB(tileB, b + 4 * (start * n + left), n, depth, width);
      for (let top = first; top < last; top += TILE_ROWS) {
        const height = min(TILE_ROWS, last - top);
        packA(tileA, a + 4 * (top * k + start), k, depth, height);
        for (let x: u32 = 0; x < width; x += COLUMNS) {
          for (let y: u32 = 0; y < height; y += ROWS) {
            const to = c + 4 * ((top + y) * n + left + x);
            const down = tileA + 4 * y * depth;
            const along = tileB + 4 * x * depth;
            if (y + ROWS <= height && x + COLUMNS <= width) addBlock(to, n, down, along, depth);
            else {
              memory.fill(spare, 0, 4 * ROWS * COLUMNS);
              addBlock(spare, COLUMNS, down, along, depth);
              addEdge(to, n, spare, min(ROWS, height - y), min(COLUMNS, width - x));
            }
          }
        }
      }
    }
  }
}

/** Lays a tile out in the order that `addBlock` reads it, with zeros past the edge. */
function packA(tile: usize, a: usize, k: u32, depth: u32, height: u32): void {
  for (let y: u32 = 0; y < height || y % ROWS != 0; y++) {
    const to = tile + 4 * ((y - (y % ROWS)) * depth + (y % ROWS));
    const from = a + 4 * y * k;
    for (let i: u32 = 0; i < depth; i++) {
      store<f32>(to + 4 * ROWS * i, y < height ? load<f32>(from + 4 * i) : 0);
    }
  }
}

function packB(tile: usize, b: usize, n: u32, depth: u32, width: u32): void {
  for (let i: u32 = 0; i < depth; i++) {
    for (let x: u32 = 0; x < width; x += COLUMNS) {
      const to = tile + 4 * (x * depth + i * COLUMNS);
      const from = b + 4 * (i * n + x);
      if (x + COLUMNS <= width) {
        v128.store(to, v128.load(from, 0), 0);
        v128.store(to, v128.load(from, 16), 16);
        v128.store(to, v128.load(from, 32), 32);
      } else {
        memory.fill(to, 0, 4 * COLUMNS);
        memory.copy(to, from, 4 * (width - x));
      }
    }
  }
}

function addBlock(c: usize, n: u32, a: usize, b: usize, depth: u32): void {
  const zero = f32x4.splat(0);
  // prettier-ignore
  let s00 = zero, s01 = zero, s02 = zero;
  // prettier-ignore
  let s10 = zero, s11 = zero, s12 = zero, s20 = zero, s21 = zero, s22 = zero;
  const end = b + 4 * COLUMNS * depth;
  do {
    const b0 = v128.load(b, 0);
    const b1 = v128.load(b, 16);
    const b2 = v128.load(b, 32);
    const a0 = v128.load32_splat(a, 0);
    s00 = madd(a0, b0, s00);
    s01 = madd(a0, b1, s01);
    s02 = madd(a0, b2, s02);
    const a1 = v128.load32_splat(a, 4);
    s10 = madd(a1, b0, s10);
    s11 = madd(a1, b1, s11);
    s12 = madd(a1, b2, s12);
    const a2 = v128.load32_splat(a, 8);
    s20 = madd(a2, b0, s20);
    s21 = madd(a2, b1, s21);
    s22 = madd(a2, b2, s22);
    a += 4 * ROWS;
    b += 4 * COLUMNS;
  } while (b < end);
  addRow(c, s00, s01, s02);
  addRow(c + 4 * n, s10, s11, s12);
  addRow(c + 8 * n, s20, s21, s22);
}

function addRow(c: usize, s0: v128, s1: v128, s2: v128): void {
  v128.store(c, f32x4.add(v128.load(c, 0), s0), 0);
  v128.store(c, f32x4.add(v128.load(c, 16), s1), 16);
  v128.store(c, f32x4.add(v128.load(c, 32), s2), 32);
}

function addEdge(c: usize, n: u32, block: usize, height: u32, width: u32): void {
  for (let y: u32 = 0; y < height; y++) {
    for (let x: u32 = 0; x < width; x++) {
      const to = c + 4 * (y * n + x);
      store<f32>(to, load<f32>(to) + load<f32>(block + 4 * (y * COLUMNS + x)));
    }
  }
}
