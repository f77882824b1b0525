// A step size for every sample. Plain LMS uses mu for all of them.
// NLMS divides it by the energy of the sample's row of terms.
struct Params {
  first: u32, count: u32, coefficients: u32, normalise: u32, mu: f32,
}

@group(0) @binding(0) var<storage, read> basis: array<vec2f>;
@group(0) @binding(1) var<storage, read> taps: array<u32>;
@group(0) @binding(2) var<storage, read_write> mu: array<f32>;
@group(0) @binding(3) var<uniform> p: Params;

override GROUP_X = 16u;

@compute @workgroup_size(GROUP_X)
fn main(@builtin(global_invocation_id) id: vec3u) {
  if (id.x >= p.count) { return; }
  var rate = p.mu;
  if (p.normalise == 1) {
    var energy = 1e-6;
    for (var j = 0u; j < p.coefficients; j++) {
      let u = basis[taps[j] + p.first + id.x];
      energy += dot(u, u);
    }
    rate /= energy;
  }
  mu[id.x] = rate;
}
