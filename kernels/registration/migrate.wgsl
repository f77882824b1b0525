// Islands lie on a torus, and each sends its best to four neighbours.
// A newcomer takes the place of a trial for one of the island's four
// worst, so selection lets it stay only if it is no worse.
struct Params { across: u32, down: u32, island: u32 }

@group(0) @binding(0) var<storage, read> parents: array<f32>;
@group(0) @binding(1) var<storage, read> errors: array<f32>;
@group(0) @binding(2) var<storage, read_write> trials: array<f32>;
@group(0) @binding(3) var<uniform> p: Params;

// A work-group for each island, a work-item for each neighbour.
@compute @workgroup_size(4)
fn main(
  @builtin(workgroup_id) here: vec3u,
  @builtin(local_invocation_index) side: u32,
) {
  var steps = array(
    vec2u(1, 0), vec2u(p.across - 1, 0),
    vec2u(0, 1), vec2u(0, p.down - 1));
  let there = (here.xy + steps[side]) % vec2u(p.across, p.down);
  let sender = ranked(there, 0);
  let host = ranked(here.xy, p.island - 1 - side);
  if (all(there == here.xy)) { return; }
  for (var gene = 0u; gene < 6; gene++) {
    trials[6 * host + gene] = parents[6 * sender + gene];
  }
}

// The member of an island that `rank` others beat.
fn ranked(place: vec2u, rank: u32) -> u32 {
  let first = (place.y * p.across + place.x) * p.island;
  for (var i = first; i < first + p.island; i++) {
    var better = 0u;
    for (var j = first; j < first + p.island; j++) {
      let tied = errors[j] == errors[i] && j < i;
      if (errors[j] < errors[i] || tied) { better++; }
    }
    if (better == rank) { return i; }
  }
  return first;
}
