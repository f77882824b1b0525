// Random inputs of the kinds that the workloads are for.
import { randomFloats } from './measure.js';

/** Noise through a compressing amplifier with a little memory, as arrays and as a file. */
export function capture(samples) {
  const x = randomFloats(2 * samples, 4).map((part) => 0.4 * part);
  const y = x.map((part, i) => {
    const power = x[i & ~1] ** 2 + x[i | 1] ** 2;
    return part * (1 - 0.3 * power) + 0.05 * (x[i - 2] ?? 0);
  });
  const rows = Array.from({ length: samples }, (_, n) =>
    [x[2 * n], x[2 * n + 1], y[2 * n], y[2 * n + 1]].join(),
  );
  return { x, y, file: new File([rows.join('\n')], 'capture.csv') };
}

const LATTICE = 256;

/** Terrain with detail at every scale down to a pixel, which fills a histogram as a photograph does. */
function terrain(side) {
  const heights = randomFloats(LATTICE * LATTICE, 5);
  const at = (x, y) => heights[(y & (LATTICE - 1)) * LATTICE + (x & (LATTICE - 1))];
  return (x, y) => {
    let level = 128;
    for (let cell = side / 4, strength = 70; cell >= 1; cell /= 2, strength *= 0.62) {
      const [left, top] = [Math.floor(x / cell), Math.floor(y / cell)];
      const [u, v] = [x / cell - left, y / cell - top];
      const upper = (1 - u) * at(left, top) + u * at(left + 1, top);
      const lower = (1 - u) * at(left, top + 1) + u * at(left + 1, top + 1);
      level += strength * ((1 - v) * upper + v * lower);
    }
    return level;
  };
}

async function picture(side, levelAt) {
  const levels = new Uint8ClampedArray(side * side).map((_, i) =>
    levelAt(i % side, Math.floor(i / side)),
  );
  const rgba = new Uint8ClampedArray(4 * levels.length).map((_, i) =>
    i % 4 === 3 ? 255 : levels[i >> 2],
  );
  const canvas = new OffscreenCanvas(side, side);
  canvas.getContext('2d').putImageData(new ImageData(rgba, side), 0, 0);
  return {
    levels: new Uint8Array(levels.buffer),
    file: new File([await canvas.convertToBlob()], 'terrain.png'),
  };
}

/** Two views of one terrain, the second turned, shifted and inverted. `truth` maps the first to it. */
export async function imagePair(side) {
  const [cos, sin] = [Math.cos(0.1), Math.sin(0.1)];
  const [tx, ty] = [0.07 * side, -0.08 * side];
  const levelAt = terrain(side);
  return {
    truth: [cos, -sin, tx, sin, cos, ty],
    fixed: await picture(side, levelAt),
    moving: await picture(
      side,
      (x, y) => 255 - levelAt(cos * (x - tx) + sin * (y - ty), cos * (y - ty) - sin * (x - tx)),
    ),
  };
}
