// Four ways to run the same filter. They differ only in rounding.
import adapt from '$kernels/lms/adapt.kernel';
import blockStep from '$kernels/lms/block-step.kernel';
import invert from '$kernels/lms/invert.kernel';
import rates from '$kernels/lms/rates.kernel';
import reduce from '$kernels/lms/reduce.kernel';
import slidingGram from '$kernels/lms/sliding-gram.kernel';
import update from '$kernels/lms/update.kernel';
import type { BoundArray } from '$lib/runtime';
import { teamShape } from '../host';
import type { DeviceFilter } from './filter';
import { hostLoop } from './host-loop';
import type { Form } from './options';

export interface StepSize {
  mu: number;
  /** 1 for NLMS, 0 for plain LMS. */
  normalise: number;
}

export interface Learner {
  /** Queues `count` samples. Once collected, the filter holds their errors and the new weights. */
  learn(first: number, count: number): void;
  /** Roughly what a sample costs on the device, for sizing the first batch. */
  operations: number;
  /** The most samples in a batch, if fewer than the filter has room for. */
  most?: number;
}

/** Samples in a block. More means fewer launches, but more arithmetic for each sample. */
export const BLOCK = 128;
const LAUNCH_MS = 0.005;

/** Two launches a sample: a reduction, then the update. */
function launches(filter: DeviceFilter, step: StepSize): Learner {
  const { comm, coefficients } = filter;
  const mu = comm.internal('mu', filter.capacity);
  const arrays = { ...filter.arrays, mu, e: filter.arrays.errors };
  const shape = teamShape(comm.device, coefficients);
  return {
    operations: 18 * coefficients + 2 * LAUNCH_MS * comm.device.operationsPerMs,
    learn(first, count) {
      launchRates(filter, mu, step, first, count);
      for (let slot = 0; slot < count; slot++) {
        const uniforms = { first: first + slot, slot, count: 1, coefficients };
        comm.launch(reduce, { grid: [1], shape, arrays, uniforms });
        comm.launch(update, { grid: [coefficients], arrays, uniforms });
      }
    },
  };
}

/** One work-group that loops over the samples. */
function resident({ comm, arrays, coefficients }: DeviceFilter, step: StepSize): Learner {
  // A smaller team spends less of each sample at barriers.
  const shape = teamShape(comm.device, coefficients / 2);
  return {
    operations: 24 * coefficients,
    learn(first, count) {
      const uniforms = { first, count, coefficients, ...step };
      comm.launch(adapt, { grid: [1], shape, arrays, uniforms });
    },
  };
}

/**
 * A block's errors e solve (I + L·diag(μ))·e = r, where r holds its residuals under the weights
 * that it starts with, and L is its Gram matrix below the diagonal. Only r depends on the weights,
 * so all the inverses are made first, at once.
 */
function block(filter: DeviceFilter, step: StepSize): Learner {
  const { comm, coefficients, capacity, table } = filter;
  const { orders } = filter.model;
  const delays = coefficients / orders;
  const shape = comm.device.isGpu ? teamShape(comm.device, Infinity, 1024) : [BLOCK];
  const SLICE = sliceOf(coefficients, !comm.device.isGpu || 4 * coefficients <= shape[0]);
  const SLICES = Math.ceil(coefficients / SLICE);
  const arrays = {
    ...filter.arrays,
    e: filter.arrays.errors,
    mu: comm.internal('mu', capacity),
    gram: comm.internal('gram', capacity, BLOCK, 2),
    inverse: comm.internal('inverse', capacity, BLOCK, 2),
    shares: comm.internal('shares', 2 * SLICES, BLOCK, 2),
  };
  const constants = { BLOCK };
  const sliced = { BLOCK, SLICE, SLICES };
  // Eight columns to a work-group, and on a GPU sixteen work-items to each.
  const teams = comm.device.isGpu ? [8, 16] : [8, 1];
  return {
    operations: 18 * coefficients + BLOCK * (4 * orders + delays + BLOCK),
    learn(first, count) {
      launchRates(filter, arrays.mu, step, first, count);
      const all = { start: table.start + first, count, orders, delays, width: table.width };
      const side = Math.min(BLOCK, count);
      const diagonals = [side, side, Math.ceil(count / BLOCK)];
      comm.launch(slidingGram, {
        grid: diagonals,
        shape: [comm.device.isGpu ? 128 : 16],
        arrays,
        constants,
        uniforms: all,
      });
      comm.launch(invert, { grid: [count], shape: teams, arrays, constants, uniforms: all });
      const last = Math.ceil(count / BLOCK);
      const steps = SLICES === 1 ? last + 1 : 1;
      for (let step = 0; step <= last; step += steps) {
        const uniforms = { first, count, coefficients, step, steps };
        comm.launch(blockStep, {
          grid: [coefficients],
          shape,
          arrays,
          constants: sliced,
          uniforms,
        });
      }
    },
  };
}

/**
 * How many weights each work-group of the block form owns. Every group works out all the errors, so
 * there are at most 32. A single one needs no launch between blocks.
 */
function sliceOf(coefficients: number, inOneGroup: boolean): number {
  const wanted = 2 ** Math.ceil(Math.log2(inOneGroup ? coefficients : coefficients / 32));
  return Math.min(512, Math.max(32, wanted));
}

function launchRates(
  { comm, arrays, coefficients }: DeviceFilter,
  mu: BoundArray,
  step: StepSize,
  first: number,
  count: number,
): void {
  const uniforms = { first, count, coefficients, ...step };
  comm.launch(rates, { grid: [count], arrays: { ...arrays, mu }, uniforms });
}

export const LEARNERS: Record<Form, (filter: DeviceFilter, step: StepSize) => Learner> = {
  launches,
  resident,
  block,
  cpu: hostLoop,
};
