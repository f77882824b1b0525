// LMS in one work-group that stays resident. Each sample needs the
// weights that the last one left, so samples go in order, and only
// the coefficients are shared out among the work-items.
struct Params {
  first: u32, count: u32, coefficients: u32, normalise: u32, mu: f32,
}

// Term j of sample n is basis[taps[j] + n].
@group(0) @binding(0) var<storage, read> basis: array<vec2f>;
@group(0) @binding(1) var<storage, read> taps: array<u32>;
@group(0) @binding(2) var<storage, read> y: array<vec2f>;
@group(0) @binding(3) var<storage, read_write> w: array<vec2f>;
@group(0) @binding(4) var<storage, read_write> errors: array<vec2f>;
@group(0) @binding(5) var<uniform> p: Params;

override GROUP_X = 4u; // A power of two.

// Each holds a share of the estimate (xy) and of the energy (z).
var<workgroup> sums: array<vec3f, GROUP_X>;

@compute @workgroup_size(GROUP_X)
fn main(@builtin(local_invocation_index) item: u32) {
  for (var n = p.first; n < p.first + p.count; n++) {
    var sum = vec3f();
    for (var j = item; j < p.coefficients; j += GROUP_X) {
      let u = basis[taps[j] + n];
      sum += vec3f(times(u, w[j]), dot(u, u));
    }
    sums[item] = sum;
    workgroupBarrier();

    for (var gap = GROUP_X / 2; gap > 0; gap /= 2) {
      if (item < gap) { sums[item] += sums[item + gap]; }
      workgroupBarrier();
    }
    let total = sums[0];
    workgroupBarrier(); // All have read it before it is reused.

    let e = bounded(y[n] - total.xy);
    if (item == 0) { errors[n - p.first] = e; }

    var rate = p.mu;
    if (p.normalise == 1) { rate /= 1e-6 + total.z; }
    for (var j = item; j < p.coefficients; j += GROUP_X) {
      let u = basis[taps[j] + n];
      w[j] += rate * times(conjugate(u), e);
    }
  }
}
