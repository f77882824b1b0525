// Twelve candidates round the best individual: a nudge up and a
// nudge down in each of its six genes. Their scores give the slope.
struct Params { size: u32, nudge: f32 }

@group(0) @binding(0) var<storage, read> parents: array<f32>;
@group(0) @binding(1) var<storage, read> errors: array<f32>;
@group(0) @binding(2) var<storage, read_write> probes: array<f32>;
@group(0) @binding(3) var<uniform> p: Params;

@compute @workgroup_size(12)
fn main(@builtin(local_invocation_index) probe: u32) {
  var best = 0u;
  for (var i = 1u; i < p.size; i++) {
    if (errors[i] < errors[best]) { best = i; }
  }
  for (var gene = 0u; gene < 6; gene++) {
    probes[6 * probe + gene] = parents[6 * best + gene];
  }
  let nudge = select(-p.nudge, p.nudge, probe % 2 == 0);
  probes[6 * probe + probe / 2] += nudge;
}
