// Resilient backpropagation in float64, on the networks of reference.ts.
import type { Patterns } from './reference';

/** The slope of the sum of squares along each weight, by backpropagation. */
export function gradient(
  layers: readonly number[],
  weights: ArrayLike<number>,
  { inputs, targets }: Patterns,
): Float64Array {
  const slopes = new Float64Array(weights.length);
  const signals = layers.map((size) => new Float64Array(size));
  const blames = layers.map((size) => new Float64Array(size));
  const last = layers.length - 1;

  for (const [pattern, input] of inputs.entries()) {
    signals[0].set(input);
    let first = 0;
    for (let layer = 1; layer <= last; layer++) {
      const [fanIn, neurons] = [layers[layer - 1], layers[layer]];
      for (let n = 0; n < neurons; n++) {
        let sum = weights[first + neurons * fanIn + n];
        for (let i = 0; i < fanIn; i++)
          sum += weights[first + n * fanIn + i] * signals[layer - 1][i];
        signals[layer][n] = Math.tanh(sum);
      }
      first += neurons * (fanIn + 1);
    }

    blames[last][0] = 2 * (signals[last][0] - targets[pattern]);
    for (let layer = last; layer >= 1; layer--) {
      const [fanIn, neurons] = [layers[layer - 1], layers[layer]];
      first -= neurons * (fanIn + 1);
      blames[layer - 1].fill(0);
      for (let n = 0; n < neurons; n++) {
        const blame = blames[layer][n] * (1 - signals[layer][n] ** 2);
        slopes[first + neurons * fanIn + n] += blame;
        for (let i = 0; i < fanIn; i++) {
          slopes[first + n * fanIn + i] += blame * signals[layer - 1][i];
          blames[layer - 1][i] += blame * weights[first + n * fanIn + i];
        }
      }
    }
  }
  return slopes;
}

const STEP = { first: 0.05, least: 1e-6, most: 1, grow: 1.2, shrink: 0.5 };

/**
 * Yields the starting weights, then those after each pass over the patterns, without end. Each
 * weight has a step of its own, which grows while its slope keeps its sign. When the sign turns,
 * the step shrinks and the weight rests for a pass (the variant called iRprop⁻).
 */
export function* rprop(
  layers: readonly number[],
  start: ArrayLike<number>,
  patterns: Patterns,
): Generator<Float64Array, never> {
  const weights = Float64Array.from(start);
  const steps = weights.map(() => STEP.first);
  const signs = new Float64Array(weights.length);
  for (;;) {
    yield weights.slice();
    for (const [i, slope] of gradient(layers, weights, patterns).entries()) {
      const agreement = signs[i] * Math.sign(slope);
      if (agreement > 0) steps[i] = Math.min(STEP.most, steps[i] * STEP.grow);
      if (agreement < 0) steps[i] = Math.max(STEP.least, steps[i] * STEP.shrink);
      signs[i] = agreement < 0 ? 0 : Math.sign(slope);
      weights[i] -= signs[i] * steps[i];
    }
  }
}
