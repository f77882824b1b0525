import type { Device } from '$lib/runtime';
import type { LaunchSettings } from '$lib/runtime/kernel';

/** The 4 × 4 blocks of C that each work-item keeps: down, and across. */
export type Shape = readonly [number, number];

/** What a launch of the tuned kernel needs to take that shape. */
export function settingsOf([DOWN, ACROSS]: Shape): Pick<LaunchSettings, 'shape' | 'constants'> {
  // Every device allows 128 work-items in a group.
  return { shape: [16, 8], constants: { DOWN, ACROSS } };
}

/**
 * The shapes that the tuned kernel may use, the best all-rounder first. Larger ones share more
 * reads, and smaller ones spread a small product over more of the GPU. All add in the same order,
 * so the choice never changes a result.
 */
export const SHAPES: readonly Shape[] = [
  [2, 1],
  [2, 2],
  [4, 2],
];
const TRIAL_MS = 12;
const MOST_LAUNCHES = 256;
/** A product that takes longer than this is not repeated just to be measured. */
const SLOWEST_MS = 40;

/**
 * Measuring costs more than one product saves, so it is only for a product that will be repeated.
 * `multiply` queues `count` whole products in a shape, and waits for them.
 */
export async function fastestShape(
  device: Device,
  multiply: (shape: Shape, count: number) => Promise<void>,
): Promise<Shape> {
  if (!device.isGpu) return SHAPES[0];
  const timed = async (shape: Shape, count: number): Promise<number> => {
    const start = performance.now();
    await multiply(shape, count);
    return performance.now() - start;
  };
  await multiply(SHAPES[0], 1);
  let count = 1;
  let ms = await timed(SHAPES[0], count);
  if (ms > SLOWEST_MS) return SHAPES[0];
  while (ms < TRIAL_MS && count < MOST_LAUNCHES) ms = await timed(SHAPES[0], (count *= 4));

  let best = { shape: SHAPES[0], ms };
  for (const shape of SHAPES.slice(1)) {
    await multiply(shape, 1);
    ms = await timed(shape, count);
    if (ms < best.ms) best = { shape, ms };
  }
  return best.shape;
}
