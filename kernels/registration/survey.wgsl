// Slides the edges of one image over those of another, through every
// shift. A work-group tries one turn and scale; each work-item takes
// columns of shifts and keeps the best of each.
// An edge is a vector at twice its angle, so that dark-to-light and
// light-to-dark agree, and two edges that cross cancel.
struct Params { edges: u32, across: u32, down: u32, margin: u32 }
struct Best { score: f32, row: f32 }

// x and y from the image's centre, then the gradient there.
@group(0) @binding(0) var<storage, read> edges: array<vec4f>;
// The other image's edges, with a margin of zeros all round.
@group(0) @binding(1) var<storage, read> field: array<vec2f>;
@group(0) @binding(2) var<storage, read> maps: array<mat2x2f>;
@group(0) @binding(3) var<storage, read_write> bests: array<Best>;
@group(0) @binding(4) var<uniform> p: Params;

override GROUP_X = 4u;
override MOST_EDGES = 8u;

var<workgroup> places: array<u32, MOST_EDGES>;
var<workgroup> turned: array<vec2f, MOST_EDGES>;

@compute @workgroup_size(GROUP_X)
fn main(
  @builtin(workgroup_id) group: vec3u,
  @builtin(local_invocation_index) item: u32,
) {
  let map = maps[group.x];
  let width = p.across + 2 * p.margin;
  for (var i = item; i < p.edges; i += GROUP_X) {
    let at = vec2u(map * edges[i].xy + f32(p.margin) + 0.5);
    places[i] = at.y * width + at.x;
    let along = map * vec2f(-edges[i].w, edges[i].z);
    let g = vec2f(along.y, -along.x);
    let twice = vec2f(g.x * g.x - g.y * g.y, 2 * g.x * g.y);
    turned[i] = twice * dot(edges[i].zw, edges[i].zw) / dot(g, g);
  }
  workgroupBarrier();

  for (var x = item; x < p.across; x += GROUP_X) {
    var best = Best(0, 0);
    for (var y = 0u; y < p.down; y++) {
      var score = 0.0;
      for (var i = 0u; i < p.edges; i++) {
        score += dot(turned[i], field[places[i] + y * width + x]);
      }
      if (score > best.score) { best = Best(score, f32(y)); }
    }
    bests[group.x * p.across + x] = best;
  }
}
