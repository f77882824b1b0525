// A whole generation of DE/rand/1/bin, with a work-group for each
// individual. Other groups are still reading `parents`, so survivors
// go to a second array, and the host swaps the two between launches.
struct Params {
  size: u32, genes: u32, depth: u32, patterns: u32, seed: u32,
  generation: u32, slot: u32, f: f32, cr: f32, bound: f32,
}

@group(0) @binding(0) var<storage, read> parents: array<f32>;
@group(0) @binding(1) var<storage, read> layers: array<u32>;
@group(0) @binding(2) var<storage, read> table: array<vec4f>;
@group(0) @binding(3) var<storage, read_write> genomes: array<f32>;
@group(0) @binding(4) var<storage, read_write> errors: array<f32>;
@group(0) @binding(5) var<storage, read_write> history: array<f32>;
@group(0) @binding(6) var<uniform> p: Params;

override GROUP_X = 4u;

@compute @workgroup_size(GROUP_X)
fn main(
  @builtin(workgroup_id) group: vec3u,
  @builtin(local_invocation_index) item: u32,
) {
  let me = group.x;
  let mine = me * p.genes;
  let toBeat = errors[me];

  // Mutate and cross over, straight into my place.
  let key = streamKey(p.seed, p.generation, me);
  let draws = vec3u(hash(key), hash(key + 1), hash(key + 2));
  let others = partners(draws, me, p.size) * p.genes;
  let forced = hash(key + 3) % p.genes;
  for (var gene = item; gene < p.genes; gene += GROUP_X) {
    var value = 0.0;
    if (p.generation == 0) {
      value = min(1, p.bound) * (2 * random(key, gene) - 1);
    } else if (gene == forced || random(key, 4 + gene) < p.cr) {
      let at = others + gene;
      value = parents[at.x] + p.f * (parents[at.y] - parents[at.z]);
    } else {
      value = parents[mine + gene];
    }
    genomes[mine + gene] = clamp(value, -p.bound, p.bound);
  }
  storageBarrier();

  let error = score(me, item);
  storageBarrier();

  // Select: a trial that lost is overwritten by its parent.
  let won = p.generation == 0 || error <= toBeat;
  if (item == 0) {
    errors[me] = select(toBeat, error, won);
    history[p.slot * p.size + me] = errors[me];
  }
  if (won) { return; }
  for (var gene = item; gene < p.genes; gene += GROUP_X) {
    genomes[mine + gene] = parents[mine + gene];
  }
}
