// The joint histogram of two images: a work-item takes one fixed
// pixel, finds where it lands in the moving image, and counts the
// pair of grey levels. The grid's z picks a candidate map.
struct Params {
  width: u32, height: u32, movingWidth: u32, movingHeight: u32,
  bins: u32,
}

// Pixels are bin numbers; `bins` itself means no data.
@group(0) @binding(0) var<storage, read> fixed: array<u32>;
@group(0) @binding(1) var<storage, read> moving: array<u32>;
@group(0) @binding(2) var<storage, read> maps: array<f32>;
@group(0) @binding(3)
var<storage, read_write> counts: array<atomic<u32>>;
@group(0) @binding(4) var<uniform> p: Params;

override GROUP_X = 4u;
override GROUP_Y = 4u;

@compute @workgroup_size(GROUP_X, GROUP_Y)
fn main(@builtin(global_invocation_id) id: vec3u) {
  if (id.x >= p.width || id.y >= p.height) { return; }
  let m = 6 * id.z;
  let at = vec3f(f32(id.x), f32(id.y), 1);
  let x = dot(vec3f(maps[m], maps[m + 1], maps[m + 2]), at) + 0.5;
  let y = dot(vec3f(maps[m + 3], maps[m + 4], maps[m + 5]), at) + 0.5;
  if (x < 0 || x >= f32(p.movingWidth)) { return; }
  if (y < 0 || y >= f32(p.movingHeight)) { return; }

  let row = fixed[id.y * p.width + id.x];
  let col = moving[u32(y) * p.movingWidth + u32(x)];
  if (row < p.bins && col < p.bins) {
    // Others may pick this cell too.
    atomicAdd(&counts[(id.z * p.bins + row) * p.bins + col], 1);
  }
}
