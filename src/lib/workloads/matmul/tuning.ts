import { elapsedMs, launchTimer, waitMs, type Device, type CallSettings } from '$lib/runtime';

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

const TRIAL_MS = 12;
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

  let best = { shape: SHAPES[0], ms: Infinity };
  for (const shape of SHAPES.filter((each) => fits(each, device))) {
    const batch = (count: number): Promise<number> => elapsedMs(() => multiply(shape, count));
    const sample = await launchTimer(device, batch, { leastMs: TRIAL_MS });
    // The browser stalls now and then, above all just after it has compiled a kernel.
    const ms = Math.min(await sample(), await sample(), await sample());
    if (ms < best.ms) best = { shape, ms };
  }
  return best.shape;
}
