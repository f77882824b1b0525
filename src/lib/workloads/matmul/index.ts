import naive from '$kernels/matmul/naive.kernel';
import type { ProductKernel } from '$kernels/matmul/product';
import tiled from '$kernels/matmul/tiled.kernel';
import tuned from '$kernels/matmul/tuned.kernel';
import { checkLimit, Communicator, type Device, type RunControl } from '$lib/runtime';
import { Pacer, type HostProgram, type Snapshot } from '../host';
import { t } from '../messages';
import { InputError, parseOptions } from '../options';
import { matmulOptions, type MatmulOptions, type Variant } from './options';
import { fastestShape, settingsOf, SHAPES, type Shape, type Tuning } from './tuning';

export { matmulOptions, VARIANTS, type MatmulOptions, type Variant } from './options';
export { multiply, relativeError } from './reference';

export interface MatmulSnapshot extends Snapshot {
  rowsDone: number;
  /** The product, in the last snapshot only. */
  c?: Float32Array;
}

export const productKernels: Record<Variant, ProductKernel> = { naive, tiled, tuned };

/** A multiple of most kernels' blocks. One that straddles two launches writes the same cells twice. */
const BAND_ROWS = 128;
/** Even the smallest work-groups cover this many rows without passing the limit on their count. */
const MAX_LAUNCH_ROWS = 2 ** 17;

/** Computes C a band of rows at a time, which keeps submissions short and gives progress. */
export async function* matmul(
  device: Device,
  options: MatmulOptions,
  control?: RunControl,
): HostProgram<MatmulSnapshot> {
  const settings = parseOptions(matmulOptions, options);
  const { m, n: columns, k, a, whileResident } = settings;
  checkMatrix('a', a, m, k);
  checkMatrix('b', settings.b, k, columns);
  checkLimit(device.limits, 'bufferBytes', 'c', 4 * m * columns);

  // The tuned kernel needs rows of whole vectors. Where those would not fit, the tiled one runs.
  const padded = 4 * Math.ceil(columns / 4);
  const fits = 4 * padded * Math.max(m, k) <= device.limits.bufferBytes;
  const variant = settings.variant === 'tuned' && !fits ? 'tiled' : settings.variant;
  const n = variant === 'tuned' ? padded : columns;
  const b = withWidth(settings.b, columns, n);

  const comm = new Communicator(device, control);
  const { timeline } = comm;
  try {
    const c = new Float32Array(m * n);
    const arrays = {
      a: comm.bind('a', a, [m, k]),
      b: comm.bind('b', b, [k, n]),
      c: comm.bind('c', c, [m, n]),
    };
    const band = BAND_ROWS * device.workers;
    const mostBands = Math.floor(MAX_LAUNCH_ROWS / band);
    const pacer = new Pacer(device, 2 * band * n * k, mostBands, `matmul ${variant}`);
    const queue = (tuning: Tuning | undefined, firstRow: number, rows: number): void => {
      const uniforms = { m, n, k, firstRow };
      comm.launch(productKernels[variant], { ...tuning, grid: [n, rows], arrays, uniforms });
    };
    const repeat = (shape: Shape | undefined, count: number): Promise<void> => {
      const tuning = shape && settingsOf(shape, device.isGpu ? { M: m, N: n, K: k } : {});
      // Only a GPU is reset for taking too long over one launch.
      const most = device.backend === 'cpu' ? MAX_LAUNCH_ROWS : band * pacer.steps;
      for (let i = 0; i < count; i++) {
        for (let row = 0; row < m; row += most) queue(tuning, row, Math.min(most, m - row));
      }
      return comm.finish();
    };
    const shape = variant === 'tuned' ? SHAPES[0] : undefined;

    /** Computes as many rows as the pace allows, and resolves to the row after them. */
    const advance = async (firstRow: number): Promise<number> => {
      let end = firstRow;
      await pacer.batch(Math.ceil((m - firstRow) / band), (bands) => {
        end = Math.min(firstRow + bands * band, m);
        queue(shape && settingsOf(shape), firstRow, end - firstRow);
        return end < m || whileResident ? comm.finish() : comm.destroy();
      });
      return end;
    };

    let rowsDone = 0;
    while (rowsDone < m) {
      rowsDone = await advance(rowsDone);
      if (rowsDone < m) yield { progress: rowsDone / m, rowsDone, warnings: [], timeline };
    }
    if (whileResident) {
      // That pace counted compiling and uploading, and would cut every repeat into small launches.
      if (device.backend !== 'cpu' && band * pacer.steps < m) {
        for (let row = 0; row < m;) row = await advance(row);
      }
      const fastest = shape && (await fastestShape(device, repeat));
      await whileResident((count) => repeat(fastest, count));
      await comm.destroy();
    }
    const product = withWidth(c, n, columns);
    const warnings = firstNonFinite(product) < 0 ? [] : [t('productOverflow')];
    yield { progress: 1, rowsDone, c: product, warnings, timeline };
  } finally {
    comm.abandon();
  }
}

/** The same rows, cut short or padded with zeros. */
function withWidth(cells: Float32Array, from: number, to: number): Float32Array {
  if (from === to) return cells;
  const rows = cells.length / from;
  const result = new Float32Array(rows * to);
  const kept = Math.min(from, to);
  for (let row = 0; row < rows; row++) {
    for (let i = 0; i < kept; i++) result[row * to + i] = cells[row * from + i];
  }
  return result;
}

export function checkMatrix(
  name: string,
  cells: Float32Array,
  rows: number,
  columns: number,
): void {
  const { length } = cells;
  const needed = rows * columns;
  if (length !== needed) {
    throw new InputError(t('matrixLength', { name, length, rows, columns, needed }));
  }
  const bad = firstNonFinite(cells);
  if (bad < 0) return;
  const place = { row: Math.floor(bad / columns) + 1, column: (bad % columns) + 1 };
  throw new InputError(t('matrixValue', { name, ...place }));
}

/** All ones in infinities and NaN. */
const EXPONENT = 0x7f800000;

function firstNonFinite(cells: Float32Array): number {
  const bits = new Int32Array(cells.buffer, cells.byteOffset, cells.length);
  for (let i = 0; i < bits.length; i++) if ((bits[i] & EXPONENT) === EXPONENT) return i;
  return -1;
}
