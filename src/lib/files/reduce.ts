import { breathe } from '$lib/workers/breathe';
import type { Decoded } from './grey';
import type { GreyImage } from './types';

const PIXELS_BETWEEN_BREATHS = 2 ** 22;

/** Averages square blocks, of one pixel unless the image is huge. Half a block of data will do. */
export async function reduce(
  decoded: Decoded,
  keptPixels: number,
): Promise<Omit<GreyImage, 'notes' | 'original'>> {
  const reduction = Math.ceil(Math.sqrt((decoded.width * decoded.height) / keptPixels));
  // A sliver may be thinner than a block.
  const across = Math.min(reduction, decoded.width);
  const down = Math.min(reduction, decoded.height);
  const width = Math.floor(decoded.width / across);
  const height = Math.floor(decoded.height / down);
  const pixels = new Float32Array(width * height);
  const [sums, counts] = [new Float64Array(width), new Uint32Array(width)];
  const rowsBetweenBreaths = Math.ceil(PIXELS_BETWEEN_BREATHS / (decoded.width * down));
  for (let row = 0; row < height; row++) {
    for (let y = row * down; y < (row + 1) * down; y++) addLine(decoded, y, across, sums, counts);
    for (let x = 0; x < width; x++) {
      pixels[row * width + x] = 2 * counts[x] >= across * down ? sums[x] / counts[x] : NaN;
      sums[x] = counts[x] = 0;
    }
    if ((row + 1) % rowsBetweenBreaths === 0) await breathe();
  }
  return { width, height, pixels, reduction };
}

function addLine(
  { level }: Decoded,
  y: number,
  across: number,
  sums: Float64Array,
  counts: Uint32Array,
): void {
  for (let block = 0, x = 0; block < sums.length; block++) {
    for (const end = x + across; x < end; x++) {
      const value = level(x, y);
      if (Number.isNaN(value)) continue;
      sums[block] += value;
      counts[block]++;
    }
  }
}
