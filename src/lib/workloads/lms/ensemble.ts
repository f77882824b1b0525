// Learning curves of a small real filter, averaged over runs. Its input and its noise are coin
// tosses, so every row has the same energy and the theory is a one-line recursion.
import average from '$kernels/lms/average.kernel';
import ensemble from '$kernels/lms/ensemble.kernel';
import { Communicator, type Device, type RunControl } from '$lib/runtime';

/** As in the kernel. */
export const TAPS = 8;
/** The weights to be found. Their energy is 1, so a curve starts at 0 dB. */
export const TRUTH = Float32Array.of(0.6, -0.5, 0.4, 0.3, -0.3, 0.2, 0.1, 0);

export interface Ensemble {
  runs: number;
  samples: number;
  mu: number;
  /** The size of the noise on the output, which no filter can remove. */
  noise: number;
  seed: number;
}

/** The mean squared error at each sample, with a work-item for each run. */
export async function meanSquares(
  device: Device,
  uniforms: Ensemble,
  control?: RunControl,
): Promise<Float32Array> {
  const { runs, samples } = uniforms;
  const mean = new Float32Array(samples);
  const comm = new Communicator(device, control);
  try {
    const arrays = {
      truth: comm.bind('truth', TRUTH),
      squares: comm.internal('squares', samples, runs),
      mean: comm.bind('mean', mean),
    };
    comm.launch(ensemble, { grid: [runs], arrays, uniforms });
    comm.launch(average, { grid: [samples], arrays, uniforms });
    await comm.destroy();
    return mean;
  } finally {
    comm.abandon();
  }
}

/** What `meanSquares` would tend to, if each row of inputs were independent of those before it. */
export function theory({ samples, mu, noise }: Omit<Ensemble, 'runs' | 'seed'>): number[] {
  const kept = 1 - 2 * mu + TAPS * mu ** 2;
  let distance = TRUTH.reduce((sum, weight) => sum + weight ** 2, 0);
  return Array.from({ length: samples }, () => {
    const error = noise ** 2 + distance;
    distance = kept * distance + TAPS * (mu * noise) ** 2;
    return error;
  });
}
