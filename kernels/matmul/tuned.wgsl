// C = A times B with tiles and register blocking. Each work-item
// keeps DOWN x ACROSS blocks of C in registers, each 4 x 4, so
// every value it reads from a tile is used many times. B and C
// move four floats at a time, so n must be a multiple of four.
struct Size { m: u32, n: u32, k: u32, firstRow: u32 }

@group(0) @binding(0) var<storage, read> a: array<f32>;
@group(0) @binding(1) var<storage, read> b: array<vec4f>;
@group(0) @binding(2) var<storage, read_write> c: array<vec4f>;
@group(0) @binding(3) var<uniform> size: Size;

// The group's width, and how much of k one pair of tiles covers.
const SIDE = 16u;
override GROUP_Y = 8u; // 8 or 16.
// More blocks save reads. Fewer make more groups of a small product.
override DOWN = 2u; // 2 or 4.
override ACROSS = 2u; // 1 or 2.

// An entry is four neighbours: down a column of A, along a row of B.
// Browsers clamp every index. With two indices, the one that changes
// in the inner steps is a constant, and its clamp costs nothing.
var<workgroup> tileA: array<array<vec4f, SIDE>, DOWN * GROUP_Y>;
var<workgroup> tileB: array<array<vec4f, SIDE>, ACROSS * SIDE>;

// This work-item's share of the next tiles, and its blocks of C.
var<private> nextA: array<vec4f, 4>;
var<private> nextB: array<vec4f, 4>;
var<private> blocks: array<array<mat4x4f, 2>, 4>;

@compute @workgroup_size(SIDE, GROUP_Y)
fn main(
  @builtin(workgroup_id) group: vec3u,
  @builtin(local_invocation_id) local: vec3u,
) {
  let at = local.xy;
  // Where the first block is: a row of C, and a vector along it.
  let row = size.firstRow + 4 * (group.y * DOWN * GROUP_Y + at.y);
  let col = group.x * ACROSS * SIDE + at.x;

  fetch(row, col, at, 0);
  for (var start = 0u; start < size.k; start += SIDE) {
    share(at, start, 0); share(at, start, 1);
    share(at, start, 2); share(at, start, 3);
    workgroupBarrier();
    // The next tiles travel while these ones are multiplied.
    fetch(row, col, at, start + SIDE);
    // Written out, since as a loop it ran a quarter slower.
    add(at, 0); add(at, 1); add(at, 2); add(at, 3);
    add(at, 4); add(at, 5); add(at, 6); add(at, 7);
    add(at, 8); add(at, 9); add(at, 10); add(at, 11);
    add(at, 12); add(at, 13); add(at, 14); add(at, 15);
    workgroupBarrier();
  }

  store(row, col, 0); store(row, col, 1);
  if (DOWN == 4) { store(row, col, 2); store(row, col, 3); }
}

// Global memory to registers. Past an edge the last row or column
// is read again, which is cheaper than a branch.
fn fetch(row: u32, col: u32, at: vec2u, start: u32) {
  fetchOne(row, col, at, start, 0); fetchOne(row, col, at, start, 1);
  fetchOne(row, col, at, start, 2); fetchOne(row, col, at, start, 3);
}

fn fetchOne(row: u32, col: u32, at: vec2u, start: u32, j: u32) {
  let past = j * GROUP_Y;
  if (j < DOWN) {
    let rows = row + 4 * past + vec4u(0, 1, 2, 3);
    let i = min(rows, vec4u(size.m - 1)) * size.k
      + min(start + at.x, size.k - 1);
    nextA[j] = vec4f(a[i.x], a[i.y], a[i.z], a[i.w]);
  }
  if (past < ACROSS * SIDE) {
    let width = size.n / 4;
    let i = min(start + past % SIDE + at.y, size.k - 1) * width;
    nextB[j] = b[i + min(col + past / SIDE * SIDE, width - 1)];
  }
}

// Registers to the tiles. Repeated values reach only cells that are
// never stored, except past the end of k, so there B gives zeros.
fn share(at: vec2u, start: u32, j: u32) {
  let past = j * GROUP_Y;
  if (j < DOWN) { tileA[past + at.y][at.x] = nextA[j]; }
  if (past < ACROSS * SIDE) {
    let real = past % SIDE + at.y < size.k - start;
    tileB[past + at.y][at.x] = select(vec4f(), nextB[j], real);
  }
}

// Column i of A's tile times row i of B's.
fn add(at: vec2u, i: u32) {
  let b0 = tileB[i][at.x];
  let b1 = tileB[(ACROSS - 1) * SIDE + i][at.x];
  addTo(0, at, i, b0, b1); addTo(1, at, i, b0, b1);
  if (DOWN == 4) { addTo(2, at, i, b0, b1); addTo(3, at, i, b0, b1); }
}

fn addTo(y: u32, at: vec2u, i: u32, b0: vec4f, b1: vec4f) {
  let down = tileA[y * GROUP_Y + at.y][i];
  blocks[y][0] = plusOuter(blocks[y][0], down, b0);
  if (ACROSS == 1) { return; }
  blocks[y][1] = plusOuter(blocks[y][1], down, b1);
}

// Here block[r] is row r, though WGSL would call it a column.
fn plusOuter(block: mat4x4f, down: vec4f, along: vec4f) -> mat4x4f {
  return mat4x4f(
    down.x * along + block[0], down.y * along + block[1],
    down.z * along + block[2], down.w * along + block[3]);
}

fn store(row: u32, col: u32, y: u32) {
  let top = row + 4 * y * GROUP_Y;
  storeBlock(top, col, blocks[y][0]);
  if (ACROSS == 2) { storeBlock(top, col + SIDE, blocks[y][1]); }
}

fn storeBlock(row: u32, col: u32, block: mat4x4f) {
  let width = size.n / 4;
  if (col >= width) { return; }
  if (row < size.m) { c[row * width + col] = block[0]; }
  if (row + 1 < size.m) { c[(row + 1) * width + col] = block[1]; }
  if (row + 2 < size.m) { c[(row + 2) * width + col] = block[2]; }
  if (row + 3 < size.m) { c[(row + 3) * width + col] = block[3]; }
}
