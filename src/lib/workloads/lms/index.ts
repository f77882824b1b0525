import type { Capture } from '$lib/files';
import { Communicator, type Device, type RunControl } from '$lib/runtime';
import { formatNumber } from '$lib/text/locale';
import { breathe } from '$lib/workers/breathe';
import { Pacer, type HostProgram, type Snapshot } from '../host';
import { t } from '../messages';
import { InputError, parseOptions } from '../options';
import { simulatedAmplifier } from './amplifier';
import { LearningCurve } from './curve';
import { DeviceFilter } from './filter';
import { LEARNERS } from './forms';
import type { OrderFit } from './least-squares';
import { lmsOptions, type Form, type LmsOptions } from './options';
import { coefficientCount, nmseDb } from './reference';
import { lagWarnings, prepareSignal, quietWarnings } from './signal';

export { simulatedAmplifier } from './amplifier';
export { FORMS, lmsOptions, METHODS, type Form, type LmsOptions, type Method } from './options';
export { meanSquares, TAPS, theory } from './ensemble';
export { DeviceFilter } from './filter';
export { BLOCK, LEARNERS } from './forms';
export { findLag, withoutLag } from './lag';
export { adapt, coefficientCount, estimate, nmseDb, predict, terms, type Model } from './reference';
export { prepareSignal } from './signal';

/** Complex arrays are interleaved: re, im. */
export interface LmsSnapshot extends Snapshot {
  /** How LMS or NLMS was run. Least squares has none. */
  form?: Form;
  samples: number;
  samplesDone: number;
  /** The signals as the filter saw them, after any scaling. */
  input: Float32Array;
  output: Float32Array;
  /** What both were divided by. */
  divisor: number;
  /** The running error in dB, a point for each `curveBlock` samples. Empty for least squares. */
  curve: number[];
  curveBlock: number;
  /** The error of each sample so far, before its update. Empty for least squares. */
  errors: Float32Array;
  weights: Float32Array;
  /** The run is about to throw a `DivergenceError`, and its weights mean nothing. */
  diverged?: boolean;
  /** In the last snapshot only: the final weights applied to every sample, and their error. */
  prediction?: Float32Array;
  nmseDb?: number;
  byOrder?: OrderFit[];
}

/** The step size was too large. The snapshots before it show the error growing. */
export class DivergenceError extends Error {
  override name = 'DivergenceError';

  constructor(
    readonly sample: number,
    mu: number,
  ) {
    super(t('diverged', { sample, mu: formatNumber(mu, { maximumSignificantDigits: 7 }) }));
  }
}

const MAX_COEFFICIENTS = { lms: 16_384, nlms: 16_384, 'least-squares': 2048 };
/** No run that recovers has an error this far (60 dB) above the output's peak. */
const DIVERGED_POWER = 1e6;
const DIVERGED_NMSE_DB = 10;
/** A fit worse than this is worth looking for a cause. */
const SUSPECT_NMSE_DB = -15;

export interface LmsInput extends LmsOptions {
  capture?: Capture;
  /** False leaves out advice that names a script's options. A figure has buttons for the same. */
  advise?: boolean;
}

/** Fits a memory polynomial to a capture, or to the simulated amplifier if there is none. */
export async function* lms(
  device: Device,
  options: LmsInput = {},
  control?: RunControl,
): HostProgram<LmsSnapshot> {
  const settings = parseOptions(lmsOptions, options);
  const { mu, method, stride, orders, delays } = settings;
  const form = settings.form ?? (device.isGpu ? 'block' : 'resident');
  const model = { orders, delays };
  const count = coefficientCount(model);
  const max = MAX_COEFFICIENTS[method];
  if (count > max) throw new InputError(t('tooManyCoefficients', { count, max }));
  const capture = options.capture ?? simulatedAmplifier();
  const signal = prepareSignal(settings.normalise ? { ...capture, normalise: true } : capture);
  const { x, y, warnings } = signal;
  const samples = x.length / 2;
  const { advise = true } = options;
  if (advise && method !== 'least-squares') warnings.push(...quietWarnings(signal));

  const comm = new Communicator(device, control);
  try {
    const filter = new DeviceFilter(comm, x, y, model, stride);
    const adaptive = method !== 'least-squares';
    const errors = new Float32Array(adaptive ? x.length : 0);
    const curve = new LearningCurve(samples, signal.power);
    const snapshot = (samplesDone: number): LmsSnapshot => ({
      progress: samplesDone / (samples + 1),
      form: adaptive ? form : undefined,
      samples,
      samplesDone,
      input: x,
      output: y,
      divisor: signal.divisor,
      curve: [...curve.points],
      curveBlock: curve.block,
      errors: errors.subarray(0, 2 * samplesDone),
      weights: filter.weights.slice(),
      warnings: [...warnings],
      timeline: comm.timeline,
    });

    let prediction!: Float32Array;
    let byOrder: OrderFit[] | undefined;
    if (!adaptive) {
      yield snapshot(0);
      const { solveInWorker } = await import('./solver');
      const solution = await solveInWorker(x, y, model, settings.conditioning, control?.signal);
      byOrder = solution.byOrder;
      filter.weights.set(solution.weights);
      if (solution.regularised) warnings.push(t('ridge'));
      prediction = filter.predict();
      await filter.collect();
    } else {
      const learner = LEARNERS[form](filter, { mu, normalise: Number(method === 'nlms') });
      const most = Math.min(filter.capacity, learner.most ?? Infinity);
      const pacer = new Pacer(device, learner.operations, most, `lms ${form}`);
      let done = 0;
      let diverged = false;
      while (done < samples) {
        // With a stride, snapshots fall on its multiples, however fast the device is.
        const stop = Math.min(samples, stride ? done - (done % stride) + stride : samples);
        await pacer.batch(stop - done, async (steps) => {
          learner.learn(done, steps);
          // The last batch takes the prediction with it, which saves a readback.
          if (done + steps === samples) prediction = filter.predict();
          await filter.collect();
          errors.set(filter.errors.subarray(0, 2 * steps), 2 * done);
          const sound = curve.addUpTo(filter.errors, steps, DIVERGED_POWER * signal.peakPower);
          diverged = sound < steps;
          done += sound;
        });
        if (diverged || !stride || done === stop) yield { ...snapshot(done), diverged };
        if (diverged) throw new DivergenceError(done + 1, mu);
        if (form === 'cpu' && done < samples) await breathe();
      }
    }

    const fit = nmseDb(y, prediction);
    if (!(fit < DIVERGED_NMSE_DB)) throw new DivergenceError(samples, mu);
    if (advise && fit > SUSPECT_NMSE_DB) warnings.push(...(await lagWarnings(signal, model)));
    if (fit >= 0) warnings.push(t('poorFit'));
    yield { ...snapshot(samples), progress: 1, prediction, nmseDb: fit, byOrder };
  } finally {
    comm.abandon();
  }
}
