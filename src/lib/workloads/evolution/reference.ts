// A perceptron with tanh on every layer, in float64. `layers` runs from the inputs to the single
// output. `weights` holds, layer by layer, weights[neuron][input] and then the biases.

export interface Patterns {
  inputs: number[][];
  targets: number[];
}

export const XOR: Patterns = {
  inputs: [
    [0.95, -0.95],
    [-0.95, 0.95],
    [0.95, 0.95],
    [-0.95, -0.95],
  ],
  targets: [0.95, 0.95, -0.95, -0.95],
};

export type Squash = (sum: number) => number;

/** tanh, and the two cheaper stand-ins of squash.wgsl. */
export const SQUASHES = {
  tanh: Math.tanh,
  lines(sum) {
    const size = Math.abs(sum);
    return Math.sign(sum) * Math.min(size, size / 2 + 0.25, size / 8 + 0.6875, 1);
  },
  clamp: (sum) => Math.max(-1, Math.min(1, sum)),
} satisfies Record<string, Squash>;

export function weightCount(layers: readonly number[]): number {
  return layers.slice(1).reduce((count, neurons, i) => count + neurons * (layers[i] + 1), 0);
}

export function forward(
  layers: readonly number[],
  weights: ArrayLike<number>,
  input: readonly number[],
  squash: Squash = Math.tanh,
): number {
  let signal = input;
  let first = 0;
  for (let layer = 1; layer < layers.length; layer++) {
    const fanIn = layers[layer - 1];
    const neurons = layers[layer];
    const next: number[] = [];
    for (let neuron = 0; neuron < neurons; neuron++) {
      let sum = weights[first + neurons * fanIn + neuron];
      for (let i = 0; i < fanIn; i++) sum += weights[first + neuron * fanIn + i] * signal[i];
      next.push(squash(sum));
    }
    first += neurons * (fanIn + 1);
    signal = next;
  }
  return signal[0];
}

export function sumOfSquares(
  layers: readonly number[],
  weights: ArrayLike<number>,
  { inputs, targets }: Patterns,
  squash?: Squash,
): number {
  return inputs.reduce(
    (sum, input, i) => sum + (forward(layers, weights, input, squash) - targets[i]) ** 2,
    0,
  );
}
