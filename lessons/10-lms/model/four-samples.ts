// A filter small enough to follow by eye, as launches of the real kernels.
import correct from '$kernels/lms/correct.kernel';
import gram from '$kernels/lms/gram.kernel';
import invert from '$kernels/lms/invert.kernel';
import reduce from '$kernels/lms/reduce.kernel';
import update from '$kernels/lms/update.kernel';
import { Communicator, type Device, type RunControl } from '$lib/runtime';
import { adapt, estimate, terms } from '$lib/workloads/lms';

export const SIDE = 4;
const real = (values: number[]): Float32Array => Float32Array.from(values.flatMap((re) => [re, 0]));
const X = real([1, 2, -1, 1]);
const Y = real([2, 3, -2, 4]);
const MODEL = { orders: 1, delays: [0, SIDE - 1] } as const;

/** The rows of terms, one for each sample. */
export const ROWS = Array.from({ length: SIDE }, (_, n) => terms(X, n, MODEL));

export type BlockState = Record<'gram' | 'inverse' | 'r' | 'e' | 'w', Float32Array>;

/** Takes four samples as one block, and yields the device's arrays after each launch. */
export async function* oneBlock(
  device: Device,
  mu: number,
  control?: RunControl,
): AsyncGenerator<BlockState> {
  const zeros = (cells: number): Float32Array => new Float32Array(2 * cells);
  const state = {
    gram: zeros(SIDE ** 2),
    inverse: zeros(SIDE ** 2),
    r: zeros(SIDE),
    e: zeros(SIDE),
    w: zeros(SIDE),
  };
  const comm = new Communicator(device, control);
  try {
    const arrays = {
      basis: comm.bind('basis', Float32Array.of(...zeros(SIDE - 1), ...X)),
      taps: comm.bind('taps', Uint32Array.of(3, 2, 1, 0)),
      y: comm.bind('y', Y),
      mu: comm.bind('mu', new Float32Array(SIDE).fill(mu)),
      gram: comm.bind('gram', state.gram),
      inverse: comm.bind('inverse', state.inverse),
      r: comm.bind('r', state.r),
      e: comm.bind('e', state.e),
      w: comm.bind('w', state.w),
    };
    const uniforms = { first: 0, slot: 0, count: SIDE, coefficients: SIDE };
    const plain = { grid: [SIDE], shape: [SIDE], arrays, uniforms };
    const blocked = { ...plain, constants: { BLOCK: SIDE } };
    for (const launch of [
      () => comm.launch(gram, { ...blocked, grid: [SIDE, SIDE], shape: [2, 2] }),
      () => comm.launch(invert, { ...blocked, shape: [2, 2] }),
      () => comm.launch(reduce, { ...plain, arrays: { ...arrays, e: arrays.r } }),
      () => comm.launch(correct, blocked),
      () => comm.launch(update, plain),
    ]) {
      launch();
      await comm.fetch(...Object.values(arrays));
      yield structuredClone(state);
    }
  } finally {
    comm.abandon();
  }
}

/** The errors that plain LMS meets on the same samples, one by one, in float64. */
export function oneByOne(mu: number): number[] {
  return ROWS.map((u, n) => Y[2 * n] - estimate(u, adapt(X.subarray(0, 2 * n), Y, MODEL, mu))[0]);
}
