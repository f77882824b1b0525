import type { Device } from '$lib/runtime';

/** Work-items across and down, and the 4 × 4 blocks across that each one keeps. */
export type Shape = readonly [number, number, number];

/** What a launch of the tuned kernel needs to take that shape. */
export function settingsOf([x, y, ACROSS]: Shape): {
  shape: number[];
  constants: { ACROSS: number };
} {
  return { shape: [x, y], constants: { ACROSS } };
}

/**
 * The work-groups that the tuned kernel may use, the best all-rounder first. Larger ones share more
 * reads, and smaller ones spread a small product over more of the GPU. All add in the same order,
 * so the choice never changes a result.
 */
export const SHAPES: readonly Shape[] = [
  [16, 8, 2],
  [16, 16, 2],
  [16, 8, 1],
  [16, 16, 1],
];
const TRIAL_MS = 12;
const MOST_LAUNCHES = 256;
/** A product that takes longer than this is not repeated just to be measured. */
const SLOWEST_MS = 40;
const REMEMBERED = 64;

const sizesSeen = new WeakMap<Device, Map<string, Shape | 'once'>>();

/** Measuring costs more than one product saves, so it waits until a size comes back. */
export class ShapeChoice {
  private readonly seen: Map<string, Shape | 'once'>;

  constructor(
    private readonly device: Device,
    private readonly size: string,
  ) {
    this.seen = sizesSeen.get(device) ?? new Map();
    sizesSeen.set(device, this.seen);
    if (this.seen.size > REMEMBERED) this.seen.clear();
  }

  /** `multiply` queues `count` whole products in a shape, and waits for them. */
  async pick(multiply: (shape: Shape, count: number) => Promise<void>): Promise<Shape> {
    const known = this.seen.get(this.size);
    if (!known || !this.device.isGpu) {
      this.seen.set(this.size, 'once');
      return SHAPES[0];
    }
    const shape = known === 'once' ? await this.fastest(multiply) : known;
    this.seen.set(this.size, shape);
    return shape;
  }

  private async fastest(multiply: (shape: Shape, count: number) => Promise<void>): Promise<Shape> {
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
      if (shape[0] * shape[1] > this.device.limits.itemsPerGroup) continue;
      await multiply(shape, 1);
      ms = await timed(shape, count);
      if (ms < best.ms) best = { shape, ms };
    }
    return best.shape;
  }
}
