// A copy and nothing else, to find the fastest that a device can
// move data. Each work-item takes four values.
@group(0) @binding(0) var<storage, read> original: array<vec4f>;
@group(0) @binding(1) var<storage, read_write> copy: array<vec4f>;

override GROUP_X = 4u;

@compute @workgroup_size(GROUP_X)
fn main(@builtin(global_invocation_id) id: vec3u) {
  if (id.x < arrayLength(&copy)) { copy[id.x] = original[id.x]; }
}
