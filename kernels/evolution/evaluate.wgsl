// Scores one network per work-group.
struct Params { genes: u32, depth: u32, patterns: u32 }

// Layer by layer: weights[input][neuron], then the biases.
@group(0) @binding(0) var<storage, read> genomes: array<f32>;
// depth + 1 sizes, from the inputs to the single output.
@group(0) @binding(1) var<storage, read> layers: array<u32>;
// For each four patterns: every input, then the target.
@group(0) @binding(2) var<storage, read> table: array<vec4f>;
@group(0) @binding(3) var<storage, read_write> errors: array<f32>;
@group(0) @binding(4) var<uniform> p: Params;

override GROUP_X = 4u;

var<private> me: u32;

fn weight(gene: u32) -> f32 { return genomes[me * p.genes + gene]; }

@compute @workgroup_size(GROUP_X)
fn main(
  @builtin(workgroup_id) group: vec3u,
  @builtin(local_invocation_index) item: u32,
) {
  me = group.x;
  let error = score(item);
  if (item == 0) { errors[me] = error; }
}
