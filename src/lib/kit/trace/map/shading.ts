// The colour and the lettering of each point of a map.
import { PIXEL_LAYOUTS, type PixelLayout } from '$lib/job';
import { mix, type Rgb } from '../../drawing/colour';
import type { Reader } from './values';

export interface Shading {
  /** Undefined for a blank point. */
  colour(point: number): Rgb | undefined;
  /** The numbers to write in it, once it is large enough. */
  numbers(point: number): number[];
}

/** Five samples of viridis, by van der Walt and Smith, whose lightness climbs for any colour vision. */
export const HEAT: Rgb[] = [
  [68, 1, 84],
  [59, 82, 139],
  [33, 145, 140],
  [94, 201, 98],
  [253, 231, 37],
];
const RAMP = Array.from({ length: 256 }, (_, level) => {
  const at = (level / 256) * (HEAT.length - 1);
  const [red, green, blue] = mix(HEAT[Math.floor(at)], HEAT[Math.floor(at) + 1], at % 1);
  // A pixel would otherwise round these each time that it is stored.
  return [Math.round(red), Math.round(green), Math.round(blue)] as const;
});

function heat(value: number, low: number, high: number): Rgb | undefined {
  const share = high > low ? (value - low) / (high - low) : 0.5;
  return RAMP[Math.round(255 * Math.max(0, Math.min(1, share)))];
}

export const heatShading = (
  read: Reader,
  [low, high]: [number, number],
  isBlank: (box: number) => boolean,
): Shading => ({
  colour: (box) => (isBlank(box) ? undefined : heat(read(box), low, high)),
  numbers: (box) => [read(box)].filter((value) => !Number.isNaN(value) || !isBlank(box)),
});

/** `count` is how many groups or work-items there are to tell apart. */
export function whoShading(who: Int32Array, count: number): Shading {
  const known: (Rgb | undefined)[] = [];
  return {
    colour: (box) =>
      who[box] < 0 ? undefined : (known[who[box]] ??= heat(who[box], 0, count - 1)),
    numbers: (box) => (who[box] < 0 ? [] : [who[box]]),
  };
}

/** `stride` is the boxes in a pixel, and `white` the value of a full channel. */
export function pictureShading(
  read: Reader,
  layout: PixelLayout,
  stride: number,
  white: number,
  isBlank: (box: number) => boolean,
): Shading {
  function numbers(pixel: number): number[] {
    const box = pixel * stride;
    if (layout === 'packed') return [0, 8, 16, 24].map((shift) => (read(box) >>> shift) & 255);
    const channels = [read(box)];
    while (channels.length < PIXEL_LAYOUTS[layout]) channels.push(read(box + channels.length));
    return channels;
  }
  const gain = 255 / white;
  return {
    numbers,
    colour(pixel) {
      const [red, green = red, blue = red] = numbers(pixel);
      if (green === 0 && blue === 0 && isBlank(pixel * stride)) return undefined;
      return [red * gain, green * gain, blue * gain];
    },
  };
}
