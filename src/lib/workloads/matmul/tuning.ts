import { elapsedMs, waitMs, type Device, type CallSettings } from '$lib/runtime';

export interface Shape {
  /** The group's size, in work-items. */
  width: number;
  height: number;
  /** The 4 × 4 blocks of C that each work-item keeps. */
  down: number;
  across: number;
  /** How much of k a tile covers. */
  depth: number;
}

export type Tuning = Pick<CallSettings, 'shape' | 'constants'>;

/** What a launch of the tuned kernel needs to take that shape. Any `sizes` are compiled into it. */
export function settingsOf(
  { width, height, down, across, depth }: Shape,
  sizes: Tuning['constants'] = {},
): Tuning {
  return {
    shape: [width, height],
    constants: { DOWN: down, ACROSS: across, DEPTH: depth, ...sizes },
  };
}

/**
 * The shapes that the tuned kernel may use. The first is the best all-rounder, and every device
 * allows it. Larger ones share more reads, and smaller ones spread a small product over more of the
 * GPU. All add in the same order, so the choice never changes a result.
 */
export const SHAPES: readonly Shape[] = [
  { width: 16, height: 8, down: 2, across: 1, depth: 8 },
  { width: 16, height: 8, down: 2, across: 2, depth: 8 },
  { width: 16, height: 16, down: 2, across: 2, depth: 8 },
  { width: 32, height: 8, down: 3, across: 1, depth: 16 },
];

function fits({ width, height, depth }: Shape, { limits }: Device): boolean {
  // There are four tiles, each with a row of 32 vectors for every step of its depth.
  return width * height <= limits.itemsPerGroup && 4 * 32 * 16 * depth <= limits.workgroupBytes;
}

/** A browser hears late that work has ended, by up to 2 ms, and shapes differ by under a tenth. */
const TRIAL_MS = 30;
const ROUNDS = 3;
const MOST_REPEATS = 4096;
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
  // Where one wait for the device outlasts a trial, the trials would take seconds.
  if (!device.isGpu || (await waitMs(device)) > TRIAL_MS) return SHAPES[0];
  await multiply(SHAPES[0], 1);
  if ((await elapsedMs(() => multiply(SHAPES[0], 1))) > SLOWEST_MS) return SHAPES[0];

  const shapes = SHAPES.filter((each) => fits(each, device));
  for (const shape of shapes) await multiply(shape, 1);
  // Every shape gets batches of one length, so that the wait at their end favours none.
  const timeOf = (shape: Shape, count: number): Promise<number> =>
    elapsedMs(() => multiply(shape, count));
  // A slow batch may have met a stall, so it has to be slow twice.
  const isLong = async (count: number): Promise<boolean> =>
    (await timeOf(SHAPES[0], count)) >= TRIAL_MS;
  let count = 1;
  while (count < MOST_REPEATS && !((await isLong(count)) && (await isLong(count)))) count *= 2;
  // The browser stalls now and then, so the shapes take turns and each one's best time counts.
  const best = shapes.map(() => Infinity);
  for (let round = 0; round < ROUNDS; round++)
    for (const [index, shape] of shapes.entries())
      best[index] = Math.min(best[index], await timeOf(shape, count));
  return shapes[best.indexOf(Math.min(...best))];
}
