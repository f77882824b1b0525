// The mean squared error at each sample, over all runs.
struct Params { runs: u32, samples: u32 }

@group(0) @binding(0) var<storage, read> squares: array<f32>;
@group(0) @binding(1) var<storage, read_write> mean: array<f32>;
@group(0) @binding(2) var<uniform> p: Params;

override GROUP_X = 4u;

@compute @workgroup_size(GROUP_X)
fn main(@builtin(global_invocation_id) id: vec3u) {
  if (id.x >= p.samples) { return; }
  var sum = 0.0;
  for (var run = 0u; run < p.runs; run++) {
    sum += squares[id.x * p.runs + run];
  }
  mean[id.x] = sum / f32(p.runs);
}
