// Empties the histograms before they are counted into again.
// The grid's y picks one.
struct Params { cells: u32 }

@group(0) @binding(0) var<storage, read_write> counts: array<u32>;
@group(0) @binding(1) var<uniform> p: Params;

override GROUP_X = 4u;

@compute @workgroup_size(GROUP_X)
fn main(@builtin(global_invocation_id) id: vec3u) {
  if (id.x < p.cells) { counts[id.y * p.cells + id.x] = 0; }
}
