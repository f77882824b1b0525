// The reader's own registration problem, from files to the aligned image.
import type { Device, RunControl } from '$lib/runtime';
import { randomStream } from '$lib/runtime/random';
import { readImage, type GreyImage } from '$lib/files';
import {
  apply,
  compose,
  IDENTITY,
  misalign,
  registration,
  similarity,
  toOriginal,
  warp,
  type ImagePair,
  type Matrix,
  type RegistrationSnapshot,
} from '$lib/workloads/registration';
import { between } from './pose';

/** The search needs far fewer, and a phone has to hold several copies. */
export const KEPT_PIXELS = 1600 * 1600;

export interface Loaded {
  file: File;
  band?: number;
  image: GreyImage;
}

export interface Problem {
  fixed: GreyImage;
  moving: GreyImage;
  /** Known when the page made the moving image. The search never sees it. */
  truth?: Matrix;
}

export async function load(file: File, band?: number): Promise<Loaded> {
  return { file, band, image: await readImage(file, band, KEPT_PIXELS) };
}

/** Makes the moving image from one that is aligned, by a turn, scale, shear and shift drawn from a seed. */
export function hideWarp(
  fixed: GreyImage,
  source: GreyImage,
  seed: number,
  negative: boolean,
): Problem {
  const random = randomStream(seed);
  const upTo = (most: number): number => most * (2 * random() - 1);
  const { width, height } = fixed.original;
  const shear = upTo(0.08);
  const move = {
    degrees: upTo(30),
    scale: Math.exp(upTo(0.2)),
    shiftX: upTo(0.12 * width),
    shiftY: upTo(0.12 * height),
  };
  const truth = compose(similarity(fixed.original, move), [
    1,
    shear,
    (-shear * height) / 2,
    0,
    1,
    0,
  ]);
  const { pixels } = misalign(source, between(toOriginal(source), truth, toOriginal(source)));
  const levels = negative ? pixels.map((level) => 255 - level) : pixels;
  return { fixed, moving: { ...source, pixels: levels }, truth };
}

/** Whether a hand alignment is so far round, in or out that the search could not look around it. */
function beyondReach(start: Matrix, { fixed, moving }: Problem): boolean {
  const [a, , , c] = start;
  const [x, y] = apply(start, fixed.original.width / 2, fixed.original.height / 2);
  const shift = Math.max(
    Math.abs(x / moving.original.width - 0.5),
    Math.abs(y / moving.original.height - 0.5),
  );
  return (
    Math.abs(Math.atan2(c, a)) > Math.PI / 6 ||
    Math.abs(Math.log(Math.hypot(a, c))) > 0.25 ||
    shift > 0.45
  );
}

/** Registers the pair from a hand alignment. Matrices are between the files' own pixels. */
export async function* align(
  device: Device,
  problem: Problem,
  { start, seed, effort }: { start: Matrix; seed: number; effort: number },
  control: RunControl,
): AsyncGenerator<
  Pick<RegistrationSnapshot, 'matrix' | 'progress' | 'mi' | 'secondLook' | 'doubtful'>
> {
  const { fixed, moving } = problem;
  // The search then runs on the moving image as the hand left it, and finds what remains to do.
  const placed = beyondReach(start, problem);
  const pair: ImagePair = { fixed, moving };
  if (placed)
    pair.moving = {
      ...warp(moving, between(toOriginal(fixed), start, toOriginal(moving)), fixed),
      reduction: fixed.reduction,
    };
  const options = { ...pair, seed, effort, start: placed ? IDENTITY : start };
  for await (const step of registration(device, options, control)) {
    const { matrix, progress, mi, secondLook, doubtful } = step;
    yield { matrix: placed ? compose(start, matrix) : matrix, progress, mi, secondLook, doubtful };
  }
}

/** The moving image on the fixed one's pixels, as a PNG that is clear where it has no data. */
export async function alignedPng(
  { fixed, moving, truth }: Problem,
  source: Loaded,
  matrix: Matrix,
): Promise<Blob> {
  const { encode } = await import('fast-png');
  const inColour = !truth && !source.band && source.image.original.colour;
  const bands = inColour ? [1, 2, 3] : [source.band];
  // As fine as reading allows, which for most files is their full size.
  const reduction = Math.ceil(Math.sqrt(fixed.original.width * fixed.original.height) / 4096);
  const width = Math.floor(fixed.original.width / reduction);
  const height = Math.floor(fixed.original.height / reduction);
  const channels = bands.length + 1;
  const data = new Uint8ClampedArray(width * height * channels);
  for (const [channel, band] of bands.entries()) {
    const image = truth ? moving : await readImage(source.file, band);
    const map = between(toOriginal({ reduction }), matrix, toOriginal(image));
    warp(image, map, { width, height }).pixels.forEach((level, i) => {
      data[i * channels + channel] = level;
      if (!Number.isNaN(level)) data[(i + 1) * channels - 1] = 255;
    });
  }
  const png = encode({ width, height, data, channels });
  return new Blob([png as Uint8Array<ArrayBuffer>], { type: 'image/png' });
}
