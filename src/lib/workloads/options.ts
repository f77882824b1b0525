import * as v from 'valibot';
import { t } from './messages';

/** Something is wrong with the options or data that a workload was given. */
export class InputError extends Error {
  override name = 'InputError';
}

/** Fills in defaults, or throws an error that names the first bad option. */
export function parseOptions<Schema extends v.GenericSchema>(
  schema: Schema,
  options: unknown,
): v.InferOutput<Schema> {
  const result = v.safeParse(schema, options, { abortEarly: true });
  if (result.success) return result.output;
  const [{ type, path, message }] = result.issues;
  if (type !== 'object') throw new InputError(message);
  throw new InputError(path ? t('missingOption', { name: String(path[0].key) }) : t('notOptions'));
}

type Describe = (issue: { received: string }) => string;

export function wholeNumber(name: string, min: number, max: number): v.GenericSchema<number> {
  const message: Describe = ({ received }) => t('wholeNumber', { name, min, max, received });
  return v.pipe(
    v.number(message),
    v.integer(message),
    v.minValue(min, message),
    v.maxValue(max, message),
  );
}

/** Differential evolution needs four individuals. */
export function populationSize(max: number): v.GenericSchema<number> {
  return v.pipe(
    v.custom<number>(
      (size) => !(typeof size === 'number' && size < 4),
      () => t('populationSmall'),
    ),
    wholeNumber('population', 4, max),
  );
}

export function numberBetween(name: string, min: number, max: number): v.GenericSchema<number> {
  const message: Describe = ({ received }) => t('numberBetween', { name, min, max, received });
  return v.pipe(v.number(message), v.minValue(min, message), v.maxValue(max, message));
}

export function positiveNumber(name: string): v.GenericSchema<number> {
  const message: Describe = ({ received }) => t('positiveNumber', { name, received });
  return v.pipe(v.number(message), v.finite(message), v.gtValue(0, message));
}

export function oneOf<const Choice extends string>(
  name: string,
  choices: readonly Choice[],
): v.GenericSchema<Choice> {
  return v.picklist(choices, ({ received }) =>
    t('oneOf', { name, choices: choices.join(', '), received }),
  );
}

export function flag(name: string): v.GenericSchema<boolean> {
  return v.boolean(() => t('trueOrFalse', { name }));
}

export const seedOption = v.optional(wholeNumber('seed', 0, 2 ** 32 - 1), 1);

/** The most steps between snapshots. Without it they come about as often as a screen needs. */
export const strideOption = v.optional(wholeNumber('stride', 1, 2 ** 32 - 1));
