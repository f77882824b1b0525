// Edges, which two sensors agree on even where their grey levels have nothing in common.
import type { Level } from './pyramid';
import type { Matrix } from './reference';

/** An image's gradient at each pixel, as (x, y) pairs no longer than 1. */
export type Gradients = Omit<Level, 'pixels'> & { field: Float32Array };

/** Enough of a large image's gradients to tell how strong a typical one is. */
const TYPICAL_SAMPLE = 4096;
const STRENGTH_CELLS = 1024;

/** Strong and middling edges come out much alike, since one sensor's bold edge is another's faint one. */
export function gradientsOf({ pixels, ...frame }: Level): Gradients {
  const { width, height } = frame;
  const field = new Float32Array(2 * pixels.length);
  const every = Math.ceil(pixels.length / TYPICAL_SAMPLE) | 1;
  const lengths: number[] = [];
  for (let y = 1; y < height - 1; y++) {
    for (let i = y * width + 1; i < (y + 1) * width - 1; i++) {
      const across = pixels[i + 1] - pixels[i - 1];
      const down = pixels[i + width] - pixels[i - width];
      if (Number.isNaN(across + down)) continue;
      field[2 * i] = across;
      field[2 * i + 1] = down;
      if (i % every === 0) lengths.push(Math.hypot(across, down));
    }
  }
  const mean = lengths.reduce((sum, length) => sum + length, 0) / lengths.length;
  const typical = (mean + Float32Array.from(lengths).sort()[lengths.length >> 1]) / 2 || 1;
  for (let i = 0; i < field.length; i += 2) {
    const scale =
      1 / Math.sqrt(field[i] * field[i] + field[i + 1] * field[i + 1] + typical * typical);
    field[i] *= scale;
    field[i + 1] *= scale;
  }
  return { ...frame, field };
}

/** The pixels with the `most` strongest edges, in reading order. */
export function strongest({ field }: Gradients, most: number): number[] {
  const cells = new Uint16Array(field.length / 2);
  const counts = new Uint32Array(STRENGTH_CELLS + 1);
  for (let i = 0; i < cells.length; i++) {
    const [x, y] = [field[2 * i], field[2 * i + 1]];
    cells[i] = Math.min(STRENGTH_CELLS, (x * x + y * y) * STRENGTH_CELLS);
    counts[cells[i]]++;
  }
  let [least, room] = [STRENGTH_CELLS, most];
  while (least > 1 && counts[least] < room) room -= counts[least--];
  const chosen: number[] = [];
  // Those that tie for the last places are thinned evenly, so that no part of the image is left out.
  let due = 0;
  for (let i = 0; i < cells.length; i++) {
    if (cells[i] > least) chosen.push(i);
    else if (cells[i] === least && (due += Math.min(room, counts[least])) >= counts[least]) {
      due -= counts[least];
      chosen.push(i);
    }
  }
  return chosen;
}

/**
 * How far the images' edges run the same way under a map between their own pixels, in standard
 * deviations of what unrelated edges would give. It is agreement.wgsl, with nearest pixels.
 */
export function edgeAgreement(
  fixed: Gradients,
  moving: Gradients,
  [a, b, tx, c, d, ty]: Matrix,
): number {
  const [here, there] = [fixed.field, moving.field];
  let [sum, squares] = [0, 0];
  for (let y = 0, i = 0; y < fixed.height; y++) {
    for (let x = 0; x < fixed.width; x++, i += 2) {
      const column = Math.round(a * x + b * y + tx);
      const row = Math.round(c * x + d * y + ty);
      if (column < 0 || row < 0 || column >= moving.width || row >= moving.height) continue;
      const j = 2 * (row * moving.width + column);
      const u = a * there[j] + c * there[j + 1];
      const v = b * there[j] + d * there[j + 1];
      const term = (u * here[i] + v * here[i + 1]) ** 2 - (u * here[i + 1] - v * here[i]) ** 2;
      sum += term;
      squares += term * term;
    }
  }
  return sum / Math.sqrt(squares || 1);
}
