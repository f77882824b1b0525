// Inverts I + L mu for every block, where L is the part of its Gram
// matrix below the diagonal. A team of GROUP_Y work-items solves for
// one column, by forward substitution in work-group memory.
struct Params { count: u32 }

@group(0) @binding(0) var<storage, read> gram: array<vec2f>;
@group(0) @binding(1) var<storage, read> mu: array<f32>;
// Column after column, so that those who use it can read side by side.
@group(0) @binding(2) var<storage, read_write> inverse: array<vec2f>;
@group(0) @binding(3) var<uniform> p: Params;

override BLOCK = 4u;
override GROUP_X = 2u; // Columns to a work-group. It divides BLOCK.
override GROUP_Y = 2u;

var<workgroup> columns: array<vec2f, BLOCK * GROUP_X>;

@compute @workgroup_size(GROUP_X, GROUP_Y)
fn main(
  @builtin(workgroup_id) group: vec3u,
  @builtin(local_invocation_id) local: vec3u,
) {
  let firstCol = group.x * GROUP_X % BLOCK;
  let top = group.x * GROUP_X - firstCol;
  let rows = min(BLOCK, p.count - top);
  let col = firstCol + local.x;
  for (var row = local.y; row < BLOCK; row += GROUP_Y) {
    columns[row * GROUP_X + local.x] = vec2f(f32(row == col), 0);
  }

  // Once row k is settled, its share is taken from every row below.
  for (var k = firstCol; k + 1 < rows; k++) {
    workgroupBarrier();
    let settled = mu[top + k] * bounded(columns[k * GROUP_X + local.x]);
    for (var row = k + 1 + local.y; row < rows; row += GROUP_Y) {
      let alike = gram[(top + row) * BLOCK + k];
      columns[row * GROUP_X + local.x] -= times(alike, settled);
    }
  }
  workgroupBarrier();

  for (var row = local.y; row < rows && col < rows; row += GROUP_Y) {
    let cell = columns[row * GROUP_X + local.x];
    inverse[(top + col) * BLOCK + row] = bounded(cell);
  }
}
