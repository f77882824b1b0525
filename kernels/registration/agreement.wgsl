// How far the edges of two images run the same way under each map.
// It sharpens a cost from entropy.wgsl: levels alone can match by
// luck, and so can edges, but seldom both in one place.
struct Params { points: u32, width: u32, height: u32 }

// x and y from the fixed image's centre, then the gradient there.
@group(0) @binding(0) var<storage, read> edges: array<vec4f>;
@group(0) @binding(1) var<storage, read> gradients: array<vec2f>;
@group(0) @binding(2) var<storage, read> maps: array<f32>;
@group(0) @binding(3) var<storage, read_write> costs: array<f32>;
@group(0) @binding(4) var<uniform> p: Params;

override GROUP_X = 4u; // A power of two.

// x: the sum of the terms. y: the sum of their squares.
var<workgroup> sums: array<vec2f, GROUP_X>;

@compute @workgroup_size(GROUP_X)
fn main(
  @builtin(workgroup_id) group: vec3u,
  @builtin(local_invocation_index) item: u32,
) {
  let m = 6 * group.x;
  let toX = vec3f(maps[m], maps[m + 1], maps[m + 2]);
  let toY = vec3f(maps[m + 3], maps[m + 4], maps[m + 5]);
  let last = vec2f(f32(p.width - 1), f32(p.height - 1));

  var sum = vec2f();
  for (var i = item; i < p.points; i += GROUP_X) {
    let here = edges[i];
    let x = dot(toX.xy, here.xy) + toX.z;
    let y = dot(toY.xy, here.xy) + toY.z;
    if (x < 0 || y < 0 || x >= last.x || y >= last.y) { continue; }
    let there = between(x, y);
    // The moving gradient as the fixed image would see it.
    let g = there.x * toX.xy + there.y * toY.xy;
    let along = dot(g, here.zw);
    let crossing = g.x * here.w - g.y * here.z;
    let term = along * along - crossing * crossing;
    sum += vec2f(term, term * term);
  }
  sums[item] = sum;
  workgroupBarrier();

  for (var gap = GROUP_X / 2; gap > 0; gap /= 2) {
    if (item < gap) { sums[item] += sums[item + gap]; }
    workgroupBarrier();
  }

  // In standard deviations of what unrelated edges would give.
  let z = max(sums[0].x, 0) / sqrt(sums[0].y + 1e-30);
  if (item == 0) { costs[group.x] *= z * z; }
}

fn between(x: f32, y: f32) -> vec2f {
  let i = u32(y) * p.width + u32(x);
  let j = i + p.width;
  let upper = mix(gradients[i], gradients[i + 1], x - floor(x));
  let lower = mix(gradients[j], gradients[j + 1], x - floor(x));
  return mix(upper, lower, y - floor(y));
}
