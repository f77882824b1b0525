// update.wgsl for a whole block, where one work-item for each weight
// would leave most of a GPU idle. Here GROUP_Y of them share its sum.
struct Params { first: u32, slot: u32, count: u32, coefficients: u32 }

@group(0) @binding(0) var<storage, read> basis: array<vec2f>;
@group(0) @binding(1) var<storage, read> taps: array<u32>;
@group(0) @binding(2) var<storage, read> mu: array<f32>;
@group(0) @binding(3) var<storage, read> e: array<vec2f>;
@group(0) @binding(4) var<storage, read_write> w: array<vec2f>;
@group(0) @binding(5) var<uniform> p: Params;

override GROUP_X = 2u;
override GROUP_Y = 2u;
var<workgroup> part: array<vec2f, GROUP_X * GROUP_Y>;

@compute @workgroup_size(GROUP_X, GROUP_Y)
fn main(
  @builtin(global_invocation_id) id: vec3u,
  @builtin(local_invocation_index) item: u32,
) {
  let start = taps[min(id.x, p.coefficients - 1)] + p.first;
  var nudge = vec2f();
  for (var k = id.y; k < p.count; k += GROUP_Y) {
    let pull = mu[p.slot + k] * e[p.slot + k];
    nudge += times(conjugate(basis[start + k]), pull);
  }
  part[item] = nudge;
  workgroupBarrier();

  if (id.y > 0 || id.x >= p.coefficients) { return; }
  for (var y = 1u; y < GROUP_Y; y++) {
    nudge += part[y * GROUP_X + item];
  }
  w[id.x] += nudge;
}
