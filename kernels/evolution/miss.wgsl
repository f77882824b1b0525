// Adds one pattern's squared miss to each network's error.
struct Params { size: u32, pattern: u32, wanted: f32 }

@group(0) @binding(0) var<storage, read> outputs: array<f32>;
@group(0) @binding(1) var<storage, read_write> errors: array<f32>;
@group(0) @binding(2) var<uniform> p: Params;

override GROUP_X = 4u;

@compute @workgroup_size(GROUP_X)
fn main(@builtin(global_invocation_id) id: vec3u) {
  let me = id.x;
  if (me >= p.size) { return; }
  let miss = outputs[me] - p.wanted;
  var total = miss * miss;
  if (p.pattern > 0) { total += errors[me]; }
  errors[me] = total;
}
