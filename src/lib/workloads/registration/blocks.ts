// What the survey compares: four numbers a pixel, which two sensors tend to agree on.
import { sharpen, texture, type Level } from './pyramid';
import { compose, invert, type Matrix, type Raster } from './reference';
import { warp } from './warp';

/** A pixel's fine texture, its edge as a vector at twice its angle, and that vector's length. */
export const CHANNELS = 4;
const TEXTURE_WEIGHT = 0.3;
/** Edges that overlap pay a little, or the map with the most overlap would often win by luck. */
const WEIGHTS = [TEXTURE_WEIGHT, 1, 1, -0.1];
/** A block with fewer of its pixels in the image is left out. */
const LEAST_FILLED = 0.3;

/** An image's texture, and its levels in units of a typical step between neighbours. */
export type Layers = [texture: Raster, levels: Raster];

export interface Block {
  /** From the image's centre. */
  centre: [number, number];
  features: Float32Array;
}

/** About how well a block's texture matches by luck. */
export const textureLuck = (side: number): number => TEXTURE_WEIGHT * side;

export function layersOf(image: Level): Layers {
  const { width, pixels } = sharpen(image, 1);
  const steps = pixels
    .map((level, i) => (pixels[i + 1] - level) ** 2 + (pixels[i + width] - level) ** 2)
    .filter((step) => step > 0)
    .sort();
  const typical = Math.sqrt(steps[steps.length >> 1]) || 1;
  return [texture(image, 3), { ...image, pixels: pixels.map((level) => level / typical) }];
}

/** The features of a rectangle, which are zero wherever it leaves the image. */
export function featuresOf(
  [{ width, height, pixels: fine }, { pixels }]: Layers,
  [left, top, across, down]: number[],
): Float32Array {
  const features = new Float32Array(CHANNELS * across * down);
  for (let y = Math.max(0, top); y < Math.min(height - 1, top + down); y++) {
    for (let x = Math.max(0, left); x < Math.min(width - 1, left + across); x++) {
      const i = y * width + x;
      const falling = pixels[i + width + 1] - pixels[i];
      const rising = pixels[i + 1] - pixels[i + width];
      const power = falling * falling + rising * rising;
      if (Number.isNaN(power + fine[i])) continue;
      // Strong and middling edges come out much alike, since one sensor's bold edge is another's faint one.
      const scale = 1 / (power + 1);
      const at = CHANNELS * ((y - top) * across + x - left);
      features[at] = fine[i];
      features[at + 1] = (falling * falling - rising * rising) * scale;
      features[at + 2] = 2 * falling * rising * scale;
      features[at + 3] = power * scale;
    }
  }
  return features;
}

/** Turns and scales the image about its centre by `map`, and cuts it into square blocks. */
export function blocksOf(layers: Layers, map: Matrix, side: number): Block[] {
  const [{ width, height }] = layers;
  const [a, b, , c, d] = map.map(Math.abs);
  const [columns, rows] = [a * width + b * height, c * width + d * height].map((length) =>
    Math.ceil(length / side - 0.5),
  );
  const size = { width: columns * side + 1, height: rows * side + 1 };
  const back = compose(
    [1, 0, (width - 1) / 2, 0, 1, (height - 1) / 2],
    compose(invert(map), [1, 0, (1 - columns * side) / 2, 0, 1, (1 - rows * side) / 2]),
  );
  const turned = layers.map((layer) => warp(layer, back, size)) as Layers;
  const blocks: Block[] = [];
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++) {
      const features = featuresOf(turned, [column * side, row * side, side, side]);
      let filled = 0;
      for (let i = 0; i < features.length; i++)
        if ((features[i] *= WEIGHTS[i % CHANNELS])) filled++;
      if (filled < LEAST_FILLED * features.length) continue;
      blocks.push({
        centre: [(column - (columns - 1) / 2) * side, (row - (rows - 1) / 2) * side],
        features,
      });
    }
  }
  return blocks;
}
