import type { Frame } from '../../de/batches';

/** Selection on the host: each trial that is no worse replaces its parent, in place. */
export function selectOnHost(parents: Frame, trials: Frame): void {
  const size = parents.errors.length;
  const genes = parents.population.length / size;
  const { population, errors } = parents;
  for (let me = 0; me < size; me++) {
    if (trials.errors[me] > errors[me]) continue;
    const at = me * genes;
    const trial = trials.population.subarray(at, at + genes);
    population.set(trial, at);
    errors[me] = trials.errors[me];
  }
}
