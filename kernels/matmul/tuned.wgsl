// C = A times B with tiles and register blocking. Each work-item
// keeps DOWN x ACROSS blocks of C in registers, each 4 x 4, so
// every value it reads from a tile is used many times. B and C
// move four floats at a time, so n must be a multiple of four.
struct Size { m: u32, n: u32, k: u32, firstRow: u32 }

@group(0) @binding(0) var<storage, read> a: array<f32>;
@group(0) @binding(1) var<storage, read> b: array<vec4f>;
@group(0) @binding(2) var<storage, read_write> c: array<vec4f>;
@group(0) @binding(3) var<uniform> size: Size;

override GROUP_X = 16u; // 16 or 32.
override GROUP_Y = 8u; // 8 or 16.
// More blocks save reads. Fewer make more groups of a small product.
override DOWN = 2u; // 2 or 3.
override ACROSS = 2u; // 1 or 2.
// How much of k a tile covers: 8, or 16 if the group is large enough
// that no work-item fetches more than two entries of each tile.
override DEPTH = 8u;
// The sizes, for a product that is worth compiling for. Otherwise 0.
override M = 0u;
override N = 0u;
override K = 0u;
override ITEMS = GROUP_X * GROUP_Y;
override TALL = DOWN * GROUP_Y; // At most 32.
override WIDE = ACROSS * GROUP_X; // At most 32.
// Where tiles fit exactly, minding the edges would waste registers.
override FITS = M > 0 && M % (4 * TALL) == 0 && N % (4 * WIDE) == 0
  && K % (2 * DEPTH) == 0;

// An entry is four neighbours: down a column of A, along a row of B.
// A slab has a row of entries for each of eight of k. Browsers clamp
// every index, but the one that changes in the inner steps is then a
// constant, and its clamp costs nothing.
alias Slab = array<array<vec4f, 32>, 8>;
// Two tiles each: one is filled while the other is multiplied.
var<workgroup> tileA: array<Slab, 2 * DEPTH / 8>;
var<workgroup> tileB: array<Slab, 2 * DEPTH / 8>;

var<private> m: u32;
var<private> width: u32; // Vectors in a row of B or C.
var<private> k: u32;
// This work-item's share of the next tiles, the column and the row
// that it multiplies next, and its blocks of C.
var<private> nextA: array<vec4f, 2>;
var<private> nextB: array<vec4f, 2>;
var<private> down: array<vec4f, 3>;
var<private> along: array<vec4f, 2>;
var<private> blocks: array<array<mat4x4f, 2>, 3>;

@compute @workgroup_size(GROUP_X, GROUP_Y)
fn main(
  @builtin(workgroup_id) group: vec3u,
  @builtin(local_invocation_index) index: u32,
) {
  // The same number, but now the compiler knows how large it can be,
  // and drops the clamps that can never act.
  let item = index % ITEMS;
  m = select(size.m, M, M > 0);
  width = select(size.n, N, N > 0) / 4;
  let length = select(size.k, K, K > 0);
  k = length;
  // The group's first vector along a row of C, and its first row.
  let corner = group.xy * vec2u(WIDE, 4 * TALL)
    + vec2u(0, size.firstRow);
  // 32 neighbours take a patch of 8 x 4 blocks, which needs fewer
  // entries of the tiles than two rows of 16 would.
  let at = vec2u(
    item / 32 % (GROUP_X / 8) * 8 + item / 2 % 8,
    item / (4 * GROUP_X) * 4 + item / 16 % 2 * 2 + item % 2);

  fetch(corner, item, 0, 0); fetch(corner, item, 0, 1);
  share(0, item, 0, 0); share(0, item, 0, 1);
  workgroupBarrier();
  take(0, at, 0);
  var t = 0u; // The first slab of the tiles in use.
  // Browsers add a counter of their own to a loop that might not end,
  // so this one counts down in ones.
  let span = select(DEPTH, 2 * DEPTH, K > 0);
  var next = DEPTH;
  for (var left = (length + span - 1) / span; left > 0; left--) {
    addTiles(corner, item, at, t, next);
    if (K > 0) {
      // Twice the code to compile, but t is then a constant.
      addTiles(corner, item, at, DEPTH / 8, next + DEPTH);
    } else { t = DEPTH / 8 - t; }
    next += span;
  }

  let row = corner.y + 4 * at.y;
  let col = corner.x + at.x;
  store(row, col, 0); store(row, col, 1);
  if (DOWN > 2) { store(row, col, 2); }
}

// The next tiles travel while these ones are multiplied. Two steps
// hide the wait for their writing, and one that for their first read.
fn addTiles(corner: vec2u, item: u32, at: vec2u, t: u32, next: u32) {
  fetch(corner, item, next, 0); fetch(corner, item, next, 1);
  addFive(t, at);
  let last = t + DEPTH / 8 - 1;
  if (DEPTH == 16) {
    add(t, at, 6); add(t, at, 7); add(last, at, 0); addFive(last, at);
  }
  let other = DEPTH / 8 - t;
  share(other, item, next, 0); share(other, item, next, 1);
  add(last, at, 6); add(last, at, 7);
  workgroupBarrier();
  add(other, at, 0);
}

// Where entry e of A's tile lies: x along k, and y down the rows.
fn inA(e: u32) -> vec2u {
  return vec2u(e / 4 % DEPTH, e / (4 * DEPTH) * 4 + e % 4);
}

// Whether a tile has a j-th entry for this work-item. The first two
// tests are settled when the kernel is compiled.
fn isMine(item: u32, j: u32, entries: u32) -> bool {
  if ((j + 1) * ITEMS <= entries) { return true; }
  return j * ITEMS < entries && j * ITEMS + item < entries;
}

// Past an edge the last row or column is read again, which is cheaper
// than a branch.
fn within(i: u32, count: u32) -> u32 {
  return select(min(i, count - 1), i, FITS);
}

fn alongK(start: u32, i: u32) -> u32 {
  return within(select(start, min(start, k - DEPTH), FITS) + i, k);
}

// Global memory to registers.
fn fetch(corner: vec2u, item: u32, start: u32, j: u32) {
  let e = j * ITEMS + item;
  if (isMine(item, j, TALL * DEPTH)) {
    let rows = corner.y + 4 * inA(e).y + vec4u(0, 1, 2, 3);
    let i = select(min(rows, vec4u(m - 1)), rows, FITS) * k
      + alongK(start, inA(e).x);
    nextA[j] = vec4f(a[i.x], a[i.y], a[i.z], a[i.w]);
  }
  if (isMine(item, j, WIDE * DEPTH)) {
    let i = alongK(start, e / WIDE) * width;
    nextB[j] = b[i + within(corner.x + e % WIDE, width)];
  }
}

// Registers to the tiles. Repeated values reach only cells that are
// never stored, except past the end of k, so there B gives zeros.
fn share(t: u32, item: u32, start: u32, j: u32) {
  let e = j * ITEMS + item;
  if (isMine(item, j, TALL * DEPTH)) {
    let i = inA(e).x;
    tileA[slabOf(t, i)][i % 8][inA(e).y] = nextA[j];
  }
  if (isMine(item, j, WIDE * DEPTH)) {
    let i = e / WIDE;
    let value = select(vec4f(), nextB[j], FITS || start + i < k);
    tileB[slabOf(t, i)][i % 8][e % WIDE] = value;
  }
}

fn slabOf(t: u32, i: u32) -> u32 {
  return t + select(0, i / 8, DEPTH > 8);
}

// Written out, since as a loop it ran a quarter slower.
fn addFive(t: u32, at: vec2u) {
  add(t, at, 1); add(t, at, 2); add(t, at, 3);
  add(t, at, 4); add(t, at, 5);
}

// Column i of A's tile and row i of B's, into registers.
fn take(t: u32, at: vec2u, i: u32) {
  down[0] = tileA[t][i][at.y];
  down[1] = tileA[t][i][at.y + GROUP_Y];
  if (DOWN > 2) { down[2] = tileA[t][i][at.y + 2 * GROUP_Y]; }
  along[0] = tileB[t][i][at.x];
  if (ACROSS > 1) { along[1] = tileB[t][i][at.x + GROUP_X]; }
}

// Multiplies the column and row in hand, while the next are taken. The
// blocks go in a zigzag, so each has a factor in common with the last.
fn add(t: u32, at: vec2u, i: u32) {
  let column = down;
  let row = along;
  take(t, at, i);
  addTo(0, 0, column[0], row[0]); addTo(0, 1, column[0], row[1]);
  addTo(1, 1, column[1], row[1]); addTo(1, 0, column[1], row[0]);
  addTo(2, 0, column[2], row[0]); addTo(2, 1, column[2], row[1]);
}

fn addTo(y: u32, x: u32, column: vec4f, row: vec4f) {
  if (y >= DOWN || x >= ACROSS) { return; }
  blocks[y][x] = plusOuter(blocks[y][x], column, row);
}

fn plusOuter(block: mat4x4f, column: vec4f, row: vec4f) -> mat4x4f {
  return mat4x4f(
    row.x * column + block[0], row.y * column + block[1],
    row.z * column + block[2], row.w * column + block[3]);
}

fn store(row: u32, col: u32, y: u32) {
  let top = row + 4 * y * GROUP_Y;
  storeBlock(top, col, blocks[y][0]);
  if (ACROSS == 2) { storeBlock(top, col + GROUP_X, blocks[y][1]); }
}

fn storeBlock(row: u32, col: u32, block: mat4x4f) {
  if (col >= width) { return; }
  let rows = transpose(block);
  if (row < m) { c[row * width + col] = rows[0]; }
  if (row + 1 < m) { c[(row + 1) * width + col] = rows[1]; }
  if (row + 2 < m) { c[(row + 2) * width + col] = rows[2]; }
  if (row + 3 < m) { c[(row + 3) * width + col] = rows[3]; }
}
