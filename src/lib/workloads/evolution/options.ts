import * as v from 'valibot';
import { t } from '../messages';
import {
  flag,
  numberBetween,
  oneOf,
  populationSize,
  positiveNumber,
  seedOption,
  strideOption,
  wholeNumber,
} from '../options';

export const FORMS = ['layered', 'staged', 'fused'] as const;
export const STRATEGIES = ['rand', 'best'] as const;
/** The kernels know a generator and an activation by its place in these lists. */
export const GENERATORS = ['counter', 'lfsr', 'leap-ahead'] as const;
export const ACTIVATIONS = ['tanh', 'lines', 'clamp'] as const;

export type Form = (typeof FORMS)[number];

const MAX_HIDDEN_LAYERS = 64;
const hiddenLayers = (): string => t('hiddenLayers', { max: MAX_HIDDEN_LAYERS });

export const evolutionOptions = v.object({
  hidden: v.optional(
    v.pipe(
      v.array(wholeNumber('hidden', 1, 4096), hiddenLayers),
      v.maxLength(MAX_HIDDEN_LAYERS, hiddenLayers),
    ),
    [4],
  ),
  population: v.optional(populationSize(65_535), 40),
  generations: v.optional(wholeNumber('generations', 0, 1_000_000), 500),
  f: v.optional(numberBetween('f', 0, 2), 0.8),
  cr: v.optional(numberBetween('cr', 0, 1), 0.9),
  seed: seedOption,
  clip: v.optional(v.nullable(positiveNumber('clip')), 3),
  /** Stop as diverged once the best network has a weight larger than this. */
  stopAbove: v.optional(positiveNumber('stopAbove')),
  form: v.optional(oneOf('form', FORMS)),
  strategy: v.optional(oneOf('strategy', STRATEGIES), 'rand'),
  dither: v.optional(flag('dither'), false),
  generator: v.optional(oneOf('generator', GENERATORS), 'counter'),
  activation: v.optional(oneOf('activation', ACTIVATIONS), 'tanh'),
  /** Keep the best network of every generation, in `champions`. */
  trail: v.optional(flag('trail'), false),
  /** Put the whole population in each snapshot. */
  watchPopulation: v.optional(flag('watchPopulation'), false),
  /** Put the population of every generation since the last snapshot in `frames`. */
  film: v.optional(flag('film'), false),
  stride: strideOption,
});

export type EvolutionOptions = v.InferInput<typeof evolutionOptions>;
export type Settings = v.InferOutput<typeof evolutionOptions>;
