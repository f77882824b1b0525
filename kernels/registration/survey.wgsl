// Block matching, then a vote. A work-group takes one turned and scaled
// copy of an image, cut into blocks, and scores each block at every
// place in the other image. A slightly different map moves the blocks
// but hardly changes them, so its score at any shift is a sum of those.
struct Params {
  blocks: u32, side: u32, nudges: u32,
  across: u32, down: u32, luck: f32,
}
struct Best { score: f32, x: f32, y: f32 }

// A pixel is its texture, its edge as a vector, and a cost of overlap.
@group(0) @binding(0) var<storage, read> patches: array<vec4f>;
// The other image, likewise, with half a block of zeros all round.
@group(0) @binding(1) var<storage, read> field: array<vec4f>;
// How many blocks each copy has, and where they are from its centre.
@group(0) @binding(2) var<storage, read> counts: array<u32>;
@group(0) @binding(3) var<storage, read> centres: array<vec2f>;
@group(0) @binding(4) var<storage, read> nudges: array<mat2x2f>;
@group(0) @binding(5) var<storage, read_write> scores: array<f32>;
@group(0) @binding(6) var<storage, read_write> bests: array<Best>;
@group(0) @binding(7) var<uniform> p: Params;

override GROUP_X = 4u;

@compute @workgroup_size(GROUP_X)
fn main(
  @builtin(workgroup_id) group: vec3u,
  @builtin(local_invocation_index) item: u32,
) {
  let first = group.x * p.blocks;
  let end = first + counts[group.x];
  let places = p.across * p.down;
  let width = p.across + p.side;
  for (var i = first * places + item; i < end * places; i += GROUP_X) {
    let corner = i % places / p.across * width + i % p.across;
    var sum = vec4f();
    for (var y = 0u; y < p.side; y++) {
      let row = (i / places * p.side + y) * p.side;
      for (var x = 0u; x < p.side; x++) {
        sum += patches[row + x] * field[corner + y * width + x];
      }
    }
    // Texture may match with either sign, but has to beat luck.
    scores[i] = max(0, abs(sum.x) - p.luck) + sum.y + sum.z + sum.w;
  }
  storageBarrier();

  for (var nudge = item; nudge < p.nudges; nudge += GROUP_X) {
    let map = nudges[nudge];
    var best = Best(0, 0, 0);
    for (var place = 0u; place < places; place++) {
      let shift = vec2u(place % p.across, place / p.across);
      var score = 0.0;
      for (var block = first; block < end; block++) {
        // A place left of the image or above it wraps to a large one.
        let moved = floor(map * centres[block] + 0.5);
        let at = shift + vec2u(vec2i(moved));
        if (at.x < p.across && at.y < p.down) {
          score += scores[block * places + at.y * p.across + at.x];
        }
      }
      if (score > best.score) {
        best = Best(score, f32(shift.x), f32(shift.y));
      }
    }
    bests[group.x * p.nudges + nudge] = best;
  }
}
