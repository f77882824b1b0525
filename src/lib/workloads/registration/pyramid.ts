import type { Image } from './options';
import { compose, invert, type Matrix, type Raster } from './reference';

/** An image with `reduction` original pixels to each of its own. Their top left corners meet. */
export type Level = Raster & { reduction: number };

/** Zeros at the edge count as a border only if they leave at least this much of the picture. */
const LEAST_PICTURE = 0.35;
const RANK_CELLS = 1024;
const RANK_SHARE = 0.7;

/** From an image's pixels to those of the file it was scaled down from. */
export function toOriginal({ reduction = 1 }: Pick<Image, 'reduction'>): Matrix {
  const shift = (reduction - 1) / 2;
  return [reduction, 0, shift, 0, reduction, shift];
}

/** A map between two scaled-down images, as one between their originals. */
export function betweenOriginals(
  map: Matrix,
  from: Pick<Image, 'reduction'>,
  to: Pick<Image, 'reduction'>,
): Matrix {
  return compose(toOriginal(to), compose(map, invert(toOriginal(from))));
}

/** The reverse of `betweenOriginals`. */
export const betweenLevels = (matrix: Matrix, from: Level, to: Level): Matrix =>
  compose(invert(toOriginal(to)), compose(matrix, toOriginal(from)));

/** Marks as no data the exact zeros that reach the edge, which a warp or a scanner left behind. */
export function withoutBorder({ width, height, pixels, reduction = 1 }: Image): Level {
  const marked = pixels.slice();
  const frontier: number[] = [];
  let count = 0;
  const visit = (index: number): void => {
    if (marked[index] !== 0) return;
    marked[index] = NaN;
    frontier.push(index);
    count++;
  };
  for (let x = 0; x < width; x++) [x, (height - 1) * width + x].forEach(visit);
  for (let y = 0; y < height; y++) [y * width, (y + 1) * width - 1].forEach(visit);
  for (let index = frontier.pop(); index !== undefined; index = frontier.pop()) {
    // A step off the end of a row lands on the edge, which has been visited already.
    visit(index - 1);
    visit(index + 1);
    visit(index - width);
    visit(index + width);
  }
  const isBorder = 1 - count / pixels.length >= LEAST_PICTURE && varies(marked);
  return { width, height, pixels: isBorder ? marked : pixels, reduction };
}

export function varies(pixels: Float32Array): boolean {
  const first = pixels.find((level) => !Number.isNaN(level));
  return pixels.some((level) => !Number.isNaN(level) && level !== first);
}

/** Smooths and resamples to the given reduction, or to the image's own if that is coarser. */
export function shrink(image: Level, reduction: number): Level {
  const factor = Math.max(1, reduction / image.reduction);
  const radius = Math.max(1.5, factor);
  const smaller = smoothAndTranspose(smoothAndTranspose(image, factor, radius), factor, radius);
  return { ...smaller, reduction: factor * image.reduction };
}

const smooth = (image: Raster, radius: number): Raster =>
  smoothAndTranspose(smoothAndTranspose(image, 1, radius), 1, radius);

/** Shrinks each row under a tent filter. Doing this twice covers both axes. */
function smoothAndTranspose(
  { width, height, pixels }: Raster,
  factor: number,
  radius: number,
): Raster {
  const columns = Math.max(2, Math.round(width / factor));
  const result = new Float32Array(columns * height);
  for (let y = 0; y < height; y++) {
    for (let column = 0; column < columns; column++) {
      const centre = (column + 0.5) * factor - 0.5;
      const last = Math.min(width - 1, Math.floor(centre + radius));
      let sum = 0;
      let known = 0;
      let all = 0;
      for (let x = Math.max(0, Math.ceil(centre - radius)); x <= last; x++) {
        const weight = radius - Math.abs(x - centre);
        const level = pixels[y * width + x];
        all += weight;
        if (Number.isNaN(level)) continue;
        sum += weight * level;
        known += weight;
      }
      result[column * height + y] = known > 0.5 * all ? sum / known : NaN;
    }
  }
  return { width: height, height: columns, pixels: result };
}

/**
 * Takes away the slow changes, over about `radius` pixels. What is left must match edge for edge,
 * whereas whole levels also match wherever any sea lies on any sea.
 */
export function detail(image: Level, radius: number): Level {
  const slow = smooth(image, radius);
  const pixels = image.pixels.map((level, i) => level - slow.pixels[i]);
  return { ...image, pixels };
}

/** An unsharp mask, which gives back some of the finest detail that resampling took. */
export function sharpen(image: Level, amount: number): Level {
  const { pixels: fine } = detail(image, 2);
  return { ...image, pixels: image.pixels.map((level, i) => level + amount * fine[i]) };
}

/**
 * The finest detail, with the same contrast everywhere. A faint texture then counts as much as a
 * coast, and neighbouring pixels are nearly independent, so a match by luck is far less likely.
 */
export function texture(image: Level, radius: number): Level {
  const fine = detail(image, radius);
  const squares = { ...fine, pixels: fine.pixels.map((level) => level * level) };
  const { pixels: power } = smooth(squares, radius);
  const known = power.filter((each, i) => i % 7 === 0 && each > 0).sort();
  // Without a floor, the rounding noise of a flat area would be raised to a texture.
  const floor = 0.1 * known[known.length >> 1] || 1;
  return { ...image, pixels: fine.pixels.map((level, i) => level / Math.sqrt(power[i] + floor)) };
}

/**
 * Fits the bins to the image: levels become 0 to 1, partly by rank. By rank alone a flat
 * background would spread its noise over most bins; by level alone a few bright spots would
 * squeeze everything else into one.
 */
export function equalise(image: Level): Level {
  const known = image.pixels.filter((level) => !Number.isNaN(level));
  const low = known.reduce((a, b) => Math.min(a, b), Infinity);
  const range = known.reduce((a, b) => Math.max(a, b), -Infinity) - low || 1;
  const position = (level: number): number => ((level - low) / range) * (RANK_CELLS - 1);

  const below = new Float64Array(RANK_CELLS + 1);
  for (const level of known) below[Math.floor(position(level)) + 1] += 1 / known.length;
  for (let cell = 1; cell <= RANK_CELLS; cell++) below[cell] += below[cell - 1];
  const pixels = image.pixels.map((level) => {
    if (Number.isNaN(level)) return NaN;
    const at = position(level);
    const cell = Math.floor(at);
    const rank = below[cell] + (at - cell) * (below[cell + 1] - below[cell]);
    return RANK_SHARE * rank + ((1 - RANK_SHARE) * (level - low)) / range;
  });
  return { ...image, pixels };
}
