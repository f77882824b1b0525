// DE/rand/1/bin: one work-item makes one gene of one trial.
struct Params {
  size: u32, genes: u32, island: u32, seed: u32, generation: u32,
  f: f32, cr: f32, bound: f32,
}

@group(0) @binding(0) var<storage, read> parents: array<f32>;
@group(0) @binding(1) var<storage, read_write> trials: array<f32>;
@group(0) @binding(2) var<uniform> p: Params;

override GROUP_X = 4u;
override GROUP_Y = 4u;

@compute @workgroup_size(GROUP_X, GROUP_Y)
fn main(@builtin(global_invocation_id) id: vec3u) {
  let gene = id.x;
  let me = id.y;
  if (gene >= p.genes || me >= p.size) { return; }

  // All of a trial's genes share a key, so they agree on the
  // partners and on the one gene that must change.
  let key = streamKey(p.seed, p.generation, me);
  let forced = hash(key + 3) % p.genes;
  var value = parents[me * p.genes + gene];
  if (gene == forced || random(key, 4 + gene) < p.cr) {
    let draws = vec3u(hash(key), hash(key + 1), hash(key + 2));
    let at = partners(draws, me, p.island) * p.genes + gene;
    value = parents[at.x] + p.f * (parents[at.y] - parents[at.z]);
  }
  trials[me * p.genes + gene] = clamp(value, -p.bound, p.bound);
}
