// Many LMS filters at once. Runs share nothing, so each gets a
// work-item, its own random input and its own weights.
struct Params {
  runs: u32, samples: u32, seed: u32, mu: f32, noise: f32,
}

// The weights that every run is looking for.
@group(0) @binding(0) var<storage, read> truth: array<f32>;
// A row for each sample, a column for each run.
@group(0) @binding(1) var<storage, read_write> squares: array<f32>;
@group(0) @binding(2) var<uniform> p: Params;

const TAPS = 8u;
override GROUP_X = 4u;

fn coin(key: u32, counter: u32) -> f32 {
  return select(-1.0, 1.0, random(key, counter) < 0.5);
}

@compute @workgroup_size(GROUP_X)
fn main(@builtin(global_invocation_id) id: vec3u) {
  if (id.x >= p.runs) { return; }
  let key = streamKey(p.seed, 0, id.x);
  var w = array<f32, TAPS>();
  var u = array<f32, TAPS>();
  for (var j = 0u; j < TAPS; j++) { u[j] = coin(key, j); }

  for (var n = 0u; n < p.samples; n++) {
    var e = p.noise * coin(key, TAPS + 2 * n);
    for (var j = 0u; j < TAPS; j++) { e += u[j] * (truth[j] - w[j]); }
    e = clamp(e, -1e12, 1e12); // A diverging run stays finite.
    squares[n * p.runs + id.x] = e * e;
    for (var j = 0u; j < TAPS; j++) { w[j] += p.mu * u[j] * e; }

    for (var j = TAPS - 1; j > 0; j--) { u[j] = u[j - 1]; }
    u[0] = coin(key, TAPS + 2 * n + 1);
  }
}
