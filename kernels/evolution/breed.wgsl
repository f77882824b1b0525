// One work-item makes one whole trial, gene after gene.
struct Params {
  size: u32, genes: u32, seed: u32, generation: u32,
  f: f32, cr: f32, bound: f32,
}

@group(0) @binding(0) var<storage, read> parents: array<f32>;
@group(0) @binding(1) var<storage, read> errors: array<f32>;
@group(0) @binding(2) var<storage, read_write> registers: array<u32>;
@group(0) @binding(3) var<storage, read_write> trials: array<f32>;
@group(0) @binding(4) var<uniform> p: Params;

override GROUP_X = 4u;
// 1 builds every mutant on the best individual: DE/best/1.
override FROM_BEST = 0u;
// 1 draws each trial's F from between 0.5 F and 1.5 F.
override DITHER = 0u;

@compute @workgroup_size(GROUP_X)
fn main(@builtin(global_invocation_id) id: vec3u) {
  let me = id.x;
  if (me >= p.size) { return; }
  state = streamKey(p.seed, p.generation, me);
  // A register carries on from the last generation, and is never 0.
  if (GENERATOR != 0) {
    state = select(registers[me], state | 1, p.generation == 1);
  }

  var draws = vec4u();
  for (var i = 0; i < 4; i++) { draws[i] = nextBits(); }
  var r = partners(draws.xyz, me, p.size) * p.genes;
  if (FROM_BEST == 1) { r.x = best() * p.genes; }
  let forced = draws.w % p.genes;
  var f = p.f;
  if (DITHER == 1) { f *= 0.5 + nextShare(); }

  for (var j = 0u; j < p.genes; j++) {
    let at = me * p.genes + j;
    var gene = parents[at];
    if (nextShare() < p.cr || j == forced) {
      let gap = parents[r.y + j] - parents[r.z + j];
      gene = parents[r.x + j] + f * gap;
    }
    trials[at] = clamp(gene, -p.bound, p.bound);
  }
  registers[me] = state;
}

fn best() -> u32 {
  var leader = 0u;
  for (var i = 1u; i < p.size; i++) {
    if (errors[i] < errors[leader]) { leader = i; }
  }
  return leader;
}
