// The error of a sample under the weights as they stand: y - u w.
// A work-group adds up one sample's products in a tree.
struct Params { first: u32, slot: u32, coefficients: u32 }

// Term j of sample n is basis[taps[j] + n].
@group(0) @binding(0) var<storage, read> basis: array<vec2f>;
@group(0) @binding(1) var<storage, read> taps: array<u32>;
@group(0) @binding(2) var<storage, read> w: array<vec2f>;
@group(0) @binding(3) var<storage, read> y: array<vec2f>;
@group(0) @binding(4) var<storage, read_write> e: array<vec2f>;
@group(0) @binding(5) var<uniform> p: Params;

override GROUP_X = 4u; // A power of two.
var<workgroup> part: array<vec2f, GROUP_X>;

@compute @workgroup_size(GROUP_X)
fn main(
  @builtin(local_invocation_index) i: u32,
  @builtin(workgroup_id) group: vec3u,
) {
  let n = p.first + group.x;
  var sum = vec2f();
  for (var j = i; j < p.coefficients; j += GROUP_X) {
    sum += times(basis[taps[j] + n], w[j]);
  }
  part[i] = sum;
  for (var gap = GROUP_X / 2; gap > 0; gap /= 2) {
    workgroupBarrier();
    if (i < gap) { part[i] += part[i + gap]; }
  }
  if (i == 0) {
    e[p.slot + group.x] = bounded(y[n] - part[0]);
  }
}
