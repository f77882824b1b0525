// One pattern through one layer of every network: a work-item for
// each neuron (x) of each individual (y).
struct Params {
  size: u32, genes: u32, firstGene: u32, fanIn: u32, neurons: u32,
  firstInput: u32, inputStride: u32,
}

// Layer by layer: weights[input][neuron], then the biases.
@group(0) @binding(0) var<storage, read> trials: array<f32>;
// The layer before, or with a stride of 0 a pattern that all share.
@group(0) @binding(1) var<storage, read> inputs: array<f32>;
@group(0) @binding(2) var<storage, read_write> outputs: array<f32>;
@group(0) @binding(3) var<uniform> p: Params;

override GROUP_X = 4u;
override GROUP_Y = 4u;

@compute @workgroup_size(GROUP_X, GROUP_Y)
fn main(@builtin(global_invocation_id) id: vec3u) {
  let n = id.x;
  let me = id.y;
  if (n >= p.neurons || me >= p.size) { return; }
  let w = me * p.genes + p.firstGene + n;
  let x = p.firstInput + me * p.inputStride;

  var sum = trials[w + p.fanIn * p.neurons];
  for (var i = 0u; i < p.fanIn; i++) {
    let weight = trials[w + i * p.neurons];
    sum += weight * inputs[x + i];
  }
  outputs[me * p.neurons + n] = squash(sum);
}
