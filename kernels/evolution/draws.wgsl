// Each work-item writes the first `count` draws of its own stream.
struct Params { streams: u32, count: u32, seed: u32 }

@group(0) @binding(0) var<storage, read_write> draws: array<f32>;
@group(0) @binding(1) var<uniform> p: Params;

override GROUP_X = 4u;

@compute @workgroup_size(GROUP_X)
fn main(@builtin(global_invocation_id) id: vec3u) {
  if (id.x >= p.streams) { return; }
  state = streamKey(p.seed, 1, id.x) | 1;
  for (var i = 0u; i < p.count; i++) {
    draws[id.x * p.count + i] = nextShare();
  }
}
