import * as v from 'valibot';
import { t } from '../messages';
import { oneOf, wholeNumber } from '../options';

export const VARIANTS = ['naive', 'tiled', 'tuned'] as const;
const MAX_SIDE = 2 ** 24;

/** Called with A and B still on the device. `multiply` repeats the product, and waits. */
export type WhileResident = (multiply: (count: number) => Promise<void>) => Promise<void>;

function matrix(name: string): v.GenericSchema<ArrayLike<number>, Float32Array> {
  const isNumbers = (value: unknown): boolean =>
    Array.isArray(value)
      ? value.every((cell) => typeof cell === 'number')
      : ArrayBuffer.isView(value) && 'length' in value;
  return v.pipe(
    v.custom<ArrayLike<number>>(isNumbers, () => t('matrixType', { name })),
    v.transform((cells) => (cells instanceof Float32Array ? cells : Float32Array.from(cells))),
  );
}

export const matmulOptions = v.object({
  m: wholeNumber('m', 1, MAX_SIDE),
  n: wholeNumber('n', 1, MAX_SIDE),
  k: wholeNumber('k', 1, MAX_SIDE),
  a: matrix('a'),
  b: matrix('b'),
  variant: v.optional(oneOf('variant', VARIANTS), 'tuned'),
  whileResident: v.optional(
    v.custom<WhileResident>(
      (value) => typeof value === 'function',
      () => t('whileResident'),
    ),
  ),
});

export type MatmulOptions = v.InferInput<typeof matmulOptions>;
export type Variant = (typeof VARIANTS)[number];
