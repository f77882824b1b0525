// Inverts I + L mu for every block, where L is the part of its Gram
// matrix below the diagonal. A work-item solves for one column, by
// forward substitution.
struct Params { count: u32 }

@group(0) @binding(0) var<storage, read> gram: array<vec2f>;
@group(0) @binding(1) var<storage, read> mu: array<f32>;
@group(0) @binding(2) var<storage, read_write> inverse: array<vec2f>;
@group(0) @binding(3) var<uniform> p: Params;

override BLOCK = 4u;
override GROUP_X = 4u;

@compute @workgroup_size(GROUP_X)
fn main(@builtin(global_invocation_id) id: vec3u) {
  let col = id.x % BLOCK;
  let top = id.x - col;
  for (var row = top; row < min(top + BLOCK, p.count); row++) {
    var sum = vec2f(select(0.0, 1.0, row == id.x), 0);
    // Counting down keeps neighbours on the same row of memory.
    for (var below = row; below > id.x; below--) {
      let k = below - 1;
      let alike = gram[row * BLOCK + k - top];
      sum -= mu[k] * times(alike, inverse[k * BLOCK + col]);
    }
    inverse[row * BLOCK + col] = bounded(sum);
  }
}
