/**
 * Kernels keep a layer as weights[input][neuron], so that neighbouring work-items read neighbouring
 * words. Results are weights[neuron][input]. The biases follow in both. This turns the first into
 * the second, for one genome or for a population of them.
 */
export function byNeuron(layers: readonly number[], genomes: Float32Array): Float32Array {
  const weights = genomes.slice();
  for (let first = 0; first < genomes.length;) {
    for (let layer = 1; layer < layers.length; layer++) {
      const [fanIn, neurons] = [layers[layer - 1], layers[layer]];
      for (let n = 0; n < neurons; n++) {
        for (let i = 0; i < fanIn; i++)
          weights[first + n * fanIn + i] = genomes[first + i * neurons + n];
      }
      first += neurons * (fanIn + 1);
    }
  }
  return weights;
}

export function largestWeight(weights: Float32Array): number {
  let largest = 0;
  for (let i = 0; i < weights.length; i++) largest = Math.max(largest, Math.abs(weights[i]));
  return largest;
}
