// Draws a map. Only what is in view is read, and never more points than there are screen pixels.
import { blankContext } from '../../drawing/canvas';
import { colour, rgb, type Rgb } from '../../drawing/colour';
import type { Shading } from './shading';
import type { Frame, Viewport } from './viewport';

/** The least side of a point, in pixels, at which it gets an outline, and at which it gets digits. */
const [OUTLINED, LETTERED] = [9, 22];
const LEAST_FONT = 9;

/** For each map, a canvas with a pixel for each point that is drawn. */
const samples = new WeakMap<HTMLCanvasElement, HTMLCanvasElement>();

/** Fills one row of pixels with the points at these offsets from the `first`. */
function shadeRow(
  pixels: Uint8ClampedArray,
  first: number,
  offsets: Int32Array,
  points: number,
  shading: Shading,
  blank: Rgb,
): void {
  for (let column = 0, at = 0; column < offsets.length; column++, at += 4) {
    const point = first + offsets[column];
    if (point >= points) return;
    const shade = shading.colour(point) ?? blank;
    pixels[at] = shade[0];
    pixels[at + 1] = shade[1];
    pixels[at + 2] = shade[2];
    pixels[at + 3] = 255;
  }
}

export function paintMap(
  canvas: HTMLCanvasElement,
  { columns, rows, width, height }: Frame,
  { scale, x, y }: Viewport,
  points: number,
  shading: Shading,
  write: (values: number[]) => string[],
): void {
  const density = Math.min(devicePixelRatio, 2);
  const context = blankContext(canvas, width * density, height * density);
  if (!context) return;
  const [left, top] = [Math.floor(x), Math.floor(y)];
  const across = Math.min(columns, Math.ceil(x + width / scale)) - left;
  const down = Math.min(rows, Math.ceil(y + height / scale)) - top;
  const sampled = (count: number): number =>
    Math.max(1, Math.min(count, Math.round(count * scale * density)));
  const [wide, high] = [sampled(across), sampled(down)];
  const blank = rgb('sunken');
  const offsets = Int32Array.from({ length: wide }, (_, at) => left + (at * across) / wide);
  const image = new ImageData(wide, high);
  for (let row = 0; row < high; row++) {
    const first = (top + Math.floor((row * down) / high)) * columns;
    const pixels = image.data.subarray(4 * row * wide);
    shadeRow(pixels, first, offsets, points, shading, blank);
  }
  context.scale(density, density);
  context.translate((left - x) * scale, (top - y) * scale);
  const fits = (count: number, pixels: number): boolean =>
    Math.abs(count * scale * density - pixels) < 1;
  // A large buffer has been sampled at the screen's own pixels, and needs no scaling.
  if (fits(across, wide) && fits(down, high) && left === x && top === y) {
    context.putImageData(image, 0, 0);
  } else {
    const small = samples.get(canvas) ?? document.createElement('canvas');
    samples.set(canvas, small);
    blankContext(small, wide, high)?.putImageData(image, 0, 0);
    context.imageSmoothingEnabled = false;
    context.drawImage(small, 0, 0, across * scale, down * scale);
  }
  if (scale < OUTLINED) return;

  context.fillStyle = colour('surface');
  for (let line = 1; line < across; line++)
    context.fillRect(line * scale - 0.5, 0, 1, down * scale);
  for (let line = 1; line < down; line++)
    context.fillRect(0, line * scale - 0.5, across * scale, 1);
  if (scale < LETTERED) return;

  const shown = Array.from({ length: across * down }, (_, index) => {
    const [column, row] = [index % across, Math.floor(index / across)];
    const point = (top + row) * columns + left + column;
    return { column, row, point, values: point < points ? shading.numbers(point) : [] };
  });
  const texts = write(shown.flatMap(({ values }) => values));
  const longest = Math.max(2, ...texts.map(({ length }) => length));
  const lines = Math.max(...shown.map(({ values }) => values.length));
  const font = Math.min(14, (1.5 * scale) / longest, (0.85 * scale) / lines);
  if (font < LEAST_FONT) return;
  Object.assign(context, { textAlign: 'center', textBaseline: 'middle' });
  context.font = `600 ${font}px ${getComputedStyle(canvas).fontFamily}`;
  let next = 0;
  for (const { column, row, point, values } of shown) {
    const [red, green, blue] = shading.colour(point) ?? blank;
    context.fillStyle = 0.3 * red + 0.59 * green + 0.11 * blue > 125 ? 'black' : 'white';
    values.forEach((_, line) => {
      const offset = (line - (values.length - 1) / 2) * font * 1.1;
      context.fillText(texts[next++], (column + 0.5) * scale, (row + 0.5) * scale + offset);
    });
  }
}
