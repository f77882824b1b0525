// C = A times B with tiles and register blocking. Each work-item
// keeps 8 x 8 cells of C in registers, as four 4 x 4 blocks, so
// every value it reads from a tile is used eight times.
struct Size { m: u32, n: u32, k: u32, firstRow: u32 }

@group(0) @binding(0) var<storage, read> a: array<f32>;
@group(0) @binding(1) var<storage, read> b: array<f32>;
@group(0) @binding(2) var<storage, read_write> c: array<f32>;
@group(0) @binding(3) var<uniform> size: Size;

override GROUP_X = 8u; // Each is 8 or 16.
override GROUP_Y = 8u;
// 1 keeps only the left-hand blocks, which makes twice as many groups
// of a small product. It needs a GROUP_Y of 8.
override ACROSS = 2u;
override WIDTH = ACROSS * GROUP_X; // Of B's tile, in entries.
override ITEMS = GROUP_X * GROUP_Y;
const DEPTH = 8u; // How much of k one pair of tiles covers.
const FOUR = vec4u(0, 1, 2, 3);

// An entry is four neighbours: down a column of A, along a row of B.
var<workgroup> tileA: array<vec4f, 2 * GROUP_Y * DEPTH>;
var<workgroup> tileB: array<vec4f, DEPTH * WIDTH>;

// This work-item's share of the next tiles, and its blocks of C.
var<private> nextA: array<vec4f, 2>;
var<private> nextB: array<vec4f, 2>;
var<private> c00: mat4x4f;
var<private> c01: mat4x4f;
var<private> c10: mat4x4f;
var<private> c11: mat4x4f;

@compute @workgroup_size(GROUP_X, GROUP_Y)
fn main(
  @builtin(workgroup_id) group: vec3u,
  @builtin(local_invocation_index) item: u32,
) {
  let top = size.firstRow + group.y * 8 * GROUP_Y;
  let left = group.x * 4 * WIDTH;
  let at = vec2u(item % GROUP_X, item / GROUP_X % GROUP_Y);

  fetch(top, left, 0, item);
  for (var start = 0u; start < size.k; start += DEPTH) {
    share(start, item, 0); share(start, item, 1);
    workgroupBarrier();
    // The next tiles travel while these ones are multiplied.
    fetch(top, left, start + DEPTH, item);
    // Written out, since as a loop it ran a quarter slower.
    add(at, 0); add(at, 1); add(at, 2); add(at, 3);
    add(at, 4); add(at, 5); add(at, 6); add(at, 7);
    workgroupBarrier();
  }

  let row = top + 4 * at.y;
  let col = left + 4 * at.x;
  storeBlock(row, col, c00);
  storeBlock(row + 4 * GROUP_Y, col, c10);
  if (ACROSS == 1) { return; }
  storeBlock(row, col + 4 * GROUP_X, c01);
  storeBlock(row + 4 * GROUP_Y, col + 4 * GROUP_X, c11);
}

// Global memory to registers. Past an edge the last row or column
// is read again, which is cheaper than a branch.
fn fetch(top: u32, left: u32, start: u32, item: u32) {
  fetchOne(top, left, start, item, 0);
  fetchOne(top, left, start, item, 1);
}

fn fetchOne(top: u32, left: u32, start: u32, item: u32, j: u32) {
  let entry = j * ITEMS + item;
  if (j * GROUP_X < 2 * DEPTH) {
    let rows = min(top + entry / DEPTH * 4 + FOUR, vec4u(size.m - 1));
    let i = rows * size.k + min(start + entry % DEPTH, size.k - 1);
    nextA[j] = vec4f(a[i.x], a[i.y], a[i.z], a[i.w]);
  }
  if (j * GROUP_Y < ACROSS * DEPTH) {
    let row = min(start + entry / WIDTH, size.k - 1);
    let cols = left + entry % WIDTH * 4 + FOUR;
    let i = row * size.n + min(cols, vec4u(size.n - 1));
    nextB[j] = vec4f(b[i.x], b[i.y], b[i.z], b[i.w]);
  }
}

// Registers to the tiles. Repeated values reach only cells that are
// never stored, except past the end of k, so there B gives zeros.
fn share(start: u32, item: u32, j: u32) {
  let entry = j * ITEMS + item;
  if (j * GROUP_X < 2 * DEPTH) { tileA[entry] = nextA[j]; }
  if (j * GROUP_Y < ACROSS * DEPTH) {
    let real = entry / WIDTH < size.k - start;
    tileB[entry] = select(vec4f(), nextB[j], real);
  }
}

// Column i of A's tile times row i of B's: 16 values, 64 products.
fn add(at: vec2u, i: u32) {
  let a0 = tileA[at.y * DEPTH + i];
  let a1 = tileA[(at.y + GROUP_Y) * DEPTH + i];
  let b0 = tileB[i * WIDTH + at.x];
  let b1 = tileB[i * WIDTH + at.x + WIDTH - GROUP_X];
  c00 = plusOuter(c00, a0, b0);
  if (ACROSS == 2) { c01 = plusOuter(c01, a0, b1); }
  c10 = plusOuter(c10, a1, b0);
  if (ACROSS == 2) { c11 = plusOuter(c11, a1, b1); }
}

// Here block[r] is row r, though WGSL would call it a column.
fn plusOuter(block: mat4x4f, down: vec4f, along: vec4f) -> mat4x4f {
  return mat4x4f(
    down.x * along + block[0], down.y * along + block[1],
    down.z * along + block[2], down.w * along + block[3]);
}

fn storeBlock(row: u32, col: u32, block: mat4x4f) {
  storeRow(row, col, block[0]);
  storeRow(row + 1, col, block[1]);
  storeRow(row + 2, col, block[2]);
  storeRow(row + 3, col, block[3]);
}

fn storeRow(row: u32, col: u32, four: vec4f) {
  if (row >= size.m) { return; }
  let i = row * size.n + col;
  if (col < size.n) { c[i] = four.x; }
  if (col + 1 < size.n) { c[i + 1] = four.y; }
  if (col + 2 < size.n) { c[i + 2] = four.z; }
  if (col + 3 < size.n) { c[i + 3] = four.w; }
}
