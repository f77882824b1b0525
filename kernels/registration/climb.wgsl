// The best individual's trial becomes a step straight down the slope
// that probe.wgsl measured. Selection keeps it only if it is better.
struct Params { size: u32, stride: f32 }

@group(0) @binding(0) var<storage, read> parents: array<f32>;
@group(0) @binding(1) var<storage, read> errors: array<f32>;
@group(0) @binding(2) var<storage, read> probeErrors: array<f32>;
@group(0) @binding(3) var<storage, read_write> trials: array<f32>;
@group(0) @binding(4) var<uniform> p: Params;

fn slope(gene: u32) -> f32 {
  return probeErrors[2 * gene] - probeErrors[2 * gene + 1];
}

@compute @workgroup_size(6)
fn main(@builtin(local_invocation_index) gene: u32) {
  var best = 0u;
  for (var i = 1u; i < p.size; i++) {
    if (errors[i] < errors[best]) { best = i; }
  }
  var squares = 1e-20;
  for (var i = 0u; i < 6; i++) { squares += slope(i) * slope(i); }
  let step = p.stride * slope(gene) / sqrt(squares);
  trials[6 * best + gene] = parents[6 * best + gene] - step;
}
