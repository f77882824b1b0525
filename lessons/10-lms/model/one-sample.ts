// One real-valued sample through two plain kernels. Those in kernels/ also take complex numbers, any
// number of weights and a block of samples, which a first reading does not need.
import { jobOf } from '$lib/job';
import { traceLaunch } from '$lib/job/trace';
import type { Recording } from '$lib/simulator';
import error from './plain/error.wgsl?raw';
import update from './plain/update.wgsl?raw';

/** Four inputs, their weights, and the value that the filter should have given. */
export interface Sample {
  u: number[];
  w: number[];
  y: number;
}

export const SAMPLE: Sample = { u: [1, -1, 2, 1], w: [2, 1, 3, 2], y: 17 };

/** The update starts from the error that the reduction wrote. */
export function oneSample(sample: Sample): Record<'reduce' | 'update', Recording<ArrayBufferView>> {
  const [u, w, y] = [sample.u, sample.w, [sample.y]].map((values) => Float32Array.from(values));
  const launch = { workgroups: [1, 1, 1] } as const;
  const reduce = traceLaunch(jobOf(error, launch, { u, w, y, e: new Float32Array(1) }));
  const e = reduce.buffers[3] as Float32Array;
  return { reduce, update: traceLaunch(jobOf(update, launch, { u, e, w })) };
}
