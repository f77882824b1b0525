// Each work-item corrects one weight, for `count` samples whose
// errors are known: one in plain LMS, or a whole block of them.
struct Params { first: u32, slot: u32, count: u32, coefficients: u32 }

@group(0) @binding(0) var<storage, read> basis: array<vec2f>;
@group(0) @binding(1) var<storage, read> taps: array<u32>;
@group(0) @binding(2) var<storage, read> mu: array<f32>;
@group(0) @binding(3) var<storage, read> e: array<vec2f>;
@group(0) @binding(4) var<storage, read_write> w: array<vec2f>;
@group(0) @binding(5) var<uniform> p: Params;

override GROUP_X = 4u;

@compute @workgroup_size(GROUP_X)
fn main(@builtin(global_invocation_id) id: vec3u) {
  let j = id.x;
  if (j >= p.coefficients) { return; }
  let start = taps[j] + p.first;
  var nudge = vec2f();
  for (var k = 0u; k < p.count; k++) {
    let u = basis[start + k];
    let pull = mu[p.slot + k] * e[p.slot + k];
    nudge += times(conjugate(u), pull);
  }
  w[j] += nudge;
}
