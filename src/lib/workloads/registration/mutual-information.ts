import entropy, { PLAIN } from '$kernels/registration/entropy.kernel';
import { Communicator, type Device, type RunControl } from '$lib/runtime';
import { teamShape, type HostProgram, type Snapshot } from '../host';
import { t } from '../messages';
import { parseOptions } from '../options';
import { pixelCounter } from './counting';
import { mutualInformationOptions } from './options';
import type { ImagePair, MutualInformationOptions } from './options';
import { toOriginal, varies } from './pyramid';
import { compose, invert } from './reference';

export interface MutualInformationSnapshot extends Snapshot {
  /** Plain mutual information over the overlap, in nats. */
  mi: number;
  /** bins × bins counts: a row for each fixed level, a column for each moving level. */
  histogram: Uint32Array;
  /** The fraction of the fixed image that was counted. */
  overlap: number;
}

export async function* mutualInformation(
  device: Device,
  options: MutualInformationOptions & ImagePair,
  control?: RunControl,
): HostProgram<MutualInformationSnapshot> {
  const { matrix, bins } = parseOptions(mutualInformationOptions, options);
  const { fixed, moving } = options;
  const map = compose(invert(toOriginal(moving)), compose(matrix, toOriginal(fixed)));
  const { width, height } = fixed;
  const counts = new Uint32Array(bins * bins);
  const cost = new Float32Array(1);

  const comm = new Communicator(device, control);
  try {
    const arrays = {
      maps: comm.bind('maps', Float32Array.from(map)),
      counts: comm.bind('counts', counts, [bins, bins]),
      costs: comm.bind('costs', cost),
    };
    pixelCounter(comm, options, bins)(arrays.maps, arrays.counts, 1);
    comm.launch(entropy, {
      grid: [1],
      shape: teamShape(device, bins),
      arrays,
      uniforms: { bins, ...PLAIN },
    });
    await comm.destroy();
  } finally {
    comm.abandon();
  }

  const overlap = counts.reduce((sum, count) => sum + count) / (width * height);
  const warnings = [...(fixed.notes ?? []), ...(moving.notes ?? [])];
  if (overlap === 0) warnings.push(t('noOverlap'));
  if (!varies(fixed.pixels)) warnings.push(t('constantFixed'));
  if (!varies(moving.pixels)) warnings.push(t('constantMoving'));
  const mi = Math.max(0, -cost[0]);
  yield { progress: 1, mi, histogram: counts, overlap, warnings, timeline: comm.timeline };
}
