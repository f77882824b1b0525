// Two ways to count every pixel of a pair under many maps. They give the same histograms.
import banded, { COORDINATE_BITS } from '$kernels/registration/banded-histogram.kernel';
import histogram from '$kernels/registration/histogram.kernel';
import type { Communicator, BoundArray, ArrayTile } from '$lib/runtime';
import { teamShape } from '../host';
import { sortIntoBands } from './bands';
import type { ImagePair } from './options';
import { binOf, type Raster } from './reference';

/** Queues the launch that adds one histogram to `counts` for each of `maps`. */
export type Counter = (
  maps: BoundArray | ArrayTile,
  counts: BoundArray,
  candidates: number,
) => void;

/** Bin numbers, where `bins` itself means no data. They overwrite `spare` if it is long enough. */
export function binned({ pixels }: Raster, bins: number, spare?: Uint32Array): Uint32Array {
  const { length } = pixels;
  const result =
    spare && spare.length >= length ? spare.subarray(0, length) : new Uint32Array(length);
  for (let i = 0; i < length; i++) {
    const level = pixels[i];
    result[i] = level === level ? binOf(level, bins) : bins;
  }
  return result;
}

/** A work-item for each pixel, and an atomic addition to global memory. */
export function pixelCounter(
  comm: Communicator,
  { fixed, moving }: ImagePair,
  bins: number,
): Counter {
  const { width, height } = fixed;
  const images = {
    fixed: comm.bind('fixed', binned(fixed, bins)),
    moving: comm.bind('moving', binned(moving, bins)),
  };
  const uniforms = { width, height, movingWidth: moving.width, movingHeight: moving.height, bins };
  return (maps, counts, candidates) =>
    comm.launch(histogram, {
      grid: [width, height, candidates],
      arrays: { ...images, maps, counts },
      uniforms,
    });
}

/** Sorts the fixed image once, which pays when it is counted many times. */
export function bandCounter(comm: Communicator, pair: ImagePair, bins: number): Counter {
  const { fixed, moving } = pair;
  if (Math.max(fixed.width, fixed.height) > 2 ** COORDINATE_BITS)
    return pixelCounter(comm, pair, bins);
  const levels = binned(fixed, bins);
  const { rows, chunks, points } = sortIntoBands(levels, fixed.width, bins);
  const images = {
    chunks: comm.bind('chunks', chunks),
    points: comm.bind('points', points),
    // Touching new memory can cost more than the binning does.
    moving: comm.bind('moving', binned(moving, bins, levels)),
  };
  const chunkCount = chunks.length / 3;
  // Few bands fit in a compute unit at once, so only large groups keep it busy.
  return (maps, counts, candidates) =>
    comm.launch(banded, {
      grid: [chunkCount, candidates],
      shape: teamShape(comm.device, points.length / chunkCount, 512),
      constants: { BINS: bins, ROWS: rows },
      arrays: { ...images, maps, counts },
      uniforms: { movingWidth: moving.width, movingHeight: moving.height, chunkCount },
    });
}
