// Turns a block's residuals, all made with its opening weights, into
// the errors that LMS would have met one by one: e = inverse r.
// A work-group takes one row.
struct Params { slot: u32 }

// Column after column.
@group(0) @binding(0) var<storage, read> inverse: array<vec2f>;
@group(0) @binding(1) var<storage, read> r: array<vec2f>;
@group(0) @binding(2) var<storage, read_write> e: array<vec2f>;
@group(0) @binding(3) var<uniform> p: Params;

override BLOCK = 4u;
override GROUP_X = 4u; // A power of two.
var<workgroup> part: array<vec2f, GROUP_X>;

@compute @workgroup_size(GROUP_X)
fn main(
  @builtin(local_invocation_index) i: u32,
  @builtin(workgroup_id) group: vec3u,
) {
  var sum = vec2f();
  for (var k = i; k <= group.x; k += GROUP_X) {
    sum += times(inverse[(p.slot + k) * BLOCK + group.x], r[k]);
  }
  part[i] = sum;
  for (var gap = GROUP_X / 2; gap > 0; gap /= 2) {
    workgroupBarrier();
    if (i < gap) { part[i] += part[i + gap]; }
  }
  if (i == 0) { e[p.slot + group.x] = bounded(part[0]); }
}
