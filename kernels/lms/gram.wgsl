// For every block of samples, how alike each pair of its rows is:
// gram[row][col] = u[row] . conjugate(u[col]). It is a tiled product
// straight from the table of terms, and needs no weights.
struct Params { first: u32, count: u32, coefficients: u32 }

@group(0) @binding(0) var<storage, read> basis: array<vec2f>;
@group(0) @binding(1) var<storage, read> taps: array<u32>;
// The blocks' matrices, one under another.
@group(0) @binding(2) var<storage, read_write> gram: array<vec2f>;
@group(0) @binding(3) var<uniform> p: Params;

override BLOCK = 4u; // A multiple of the tile's side.
override GROUP_X = 2u;
var<workgroup> rows: array<vec2f, GROUP_X * GROUP_X>;
var<workgroup> cols: array<vec2f, GROUP_X * GROUP_X>;

fn term(sample: u32, j: u32) -> vec2f {
  if (sample >= p.count || j >= p.coefficients) { return vec2f(); }
  return basis[taps[j] + p.first + sample];
}

@compute @workgroup_size(GROUP_X, GROUP_X)
fn main(
  @builtin(local_invocation_id) local: vec3u,
  @builtin(workgroup_id) group: vec3u,
) {
  let top = group.y * GROUP_X;
  let left = top / BLOCK * BLOCK + group.x * GROUP_X;
  // Only earlier samples matter: skip tiles above the diagonal.
  if (left > top) { return; }

  let cell = local.y * GROUP_X + local.x;
  var sum = vec2f();
  for (var j = 0u; j < p.coefficients; j += GROUP_X) {
    rows[cell] = term(top + local.x, j + local.y);
    cols[cell] = conjugate(term(left + local.x, j + local.y));
    workgroupBarrier();
    for (var k = 0u; k < GROUP_X * GROUP_X; k += GROUP_X) {
      sum += times(rows[k + local.y], cols[k + local.x]);
    }
    workgroupBarrier();
  }
  let row = top + local.y;
  if (row < p.count) {
    gram[row * BLOCK + group.x * GROUP_X + local.x] = sum;
  }
}
