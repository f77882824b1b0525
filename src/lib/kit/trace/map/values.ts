// Reads a variable's boxes quickly enough to draw all of them in every step.
import { cellAt, scalarOf, SCALAR_BYTES, viewsOf, CELL_BYTES, type Variable } from '$lib/compiler';
import { boxesPerNumber } from '$lib/job';
import { cellsPerBox, EVENT, eventAt, type Recording } from '$lib/simulator';

/** Gives NaN for padding. */
export type Reader = (box: number) => number;

export function readerOf({ type }: Variable, cells: ArrayBufferView): Reader {
  const views = viewsOf(cells);
  const [only, size] = [scalarOf(type), cellsPerBox(type)];
  if (only && boxesPerNumber(type) === 1) {
    const numbers = views.as(only);
    return (box) => Number(numbers[box]);
  }
  return (box) => {
    const scalar = cellAt(type, box * size)?.scalar;
    return scalar
      ? Number(views.as(scalar)[(box * size * CELL_BYTES) / SCALAR_BYTES[scalar]])
      : NaN;
  };
}

/** Of the boxes or the writes of one variable. */
const MOST_SAMPLED = 50_000;

/**
 * The least and greatest value that a variable holds during a launch, from a sample if it is large.
 * It is the same at every step, so that a value keeps its colour.
 */
export function rangeOf(
  { trace, buffers }: Recording<ArrayBufferView>,
  variable: Variable,
): [number, number] {
  let [low, high] = [Infinity, -Infinity];
  function take(value: number): void {
    if (Number.isFinite(value)) [low, high] = [Math.min(low, value), Math.max(high, value)];
  }
  const { binding = -1, writable, type } = variable;
  for (const cells of [trace.initial[binding], buffers[binding]]) {
    if (!cells) continue;
    const [read, count] = [
      readerOf(variable, cells),
      cells.byteLength / CELL_BYTES / cellsPerBox(type),
    ];
    // An odd stride meets every channel of a picture and every column of a matrix.
    const stride = Math.floor(count / MOST_SAMPLED) | 1;
    // An output's zeros are drawn as blanks until they are written.
    const isBlank = writable && cells === trace.initial[binding];
    for (let box = 0; box < count; box += stride) if (!isBlank || read(box) !== 0) take(read(box));
  }
  const { access, flags } = trace.events;
  const isOwn = trace.accesses.map((each) => each.variable === variable.id);
  for (let [event, seen] = [0, 0]; event < flags.length && seen < MOST_SAMPLED; event++)
    if (flags[event] & EVENT.writes && isOwn[access[event]] && ++seen)
      take(eventAt(trace, event).value);
  return low <= high ? [low, high] : [0, 0];
}
