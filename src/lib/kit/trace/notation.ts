// How numbers, work-items and cells are written in the simulator's panes and captions.
import { formatNumber, locale } from '$lib/text/locale';
import { isFloat, volume, type Scalar, type SourceSpan, type Variable } from '$lib/compiler';
import { cellName, cellsPerBox, type Trace } from '$lib/simulator';
import { formatList } from '$lib/text/format';
import { t } from './messages';
import { capitalised, withTerms } from './words';

const MOST_LISTED = 8;

/** Most cells hold small whole numbers, and `Intl` is too slow for hundreds of them in a frame. */
const isPlain = (value: number): boolean => Number.isInteger(value) && value >= 0 && value < 1e5;

/** Integers in full, floats to `digits` significant digits. */
export function exact(value: number, scalar: Scalar, digits = 7): string {
  if (scalar === 'bool') return String(value !== 0);
  if (isPlain(value)) return String(value);
  const size = Math.abs(value);
  // A 64-bit integer past 2⁵³ has been rounded, so it is written as a float is.
  if (isFloat(scalar) ? Number.isInteger(value) && size < 1e9 : Number.isSafeInteger(value))
    return formatNumber(value || 0, { useGrouping: false });
  const notation = size < 1e-3 || size >= 1e9 ? 'scientific' : 'standard';
  return formatNumber(value, { maximumSignificantDigits: digits, useGrouping: false, notation });
}

/** At most about five characters, to fit a cell, but a whole number keeps up to seven digits. */
export function brief(value: number, scalar: Scalar): string {
  if (scalar === 'bool') return value ? 'T' : 'F';
  if (isPlain(value)) return String(value);
  const size = Math.abs(value);
  if (Number.isInteger(value) && size < 1e7) return exact(value, scalar);
  if (size >= 1e5 || (size > 0 && size < 0.005))
    return formatNumber(value, { notation: 'scientific', maximumSignificantDigits: 1 });
  const maximumFractionDigits = size < 1 ? 2 : size < 100 ? 1 : 0;
  return formatNumber(value === 0 ? 0 : value, { maximumFractionDigits, useGrouping: false });
}

/** As `brief`, but with as many digits as it takes for different values to read differently. */
export function distinct(numbers: readonly { value: number; scalar: Scalar }[]): string[] {
  const different = new Set(numbers.map(({ value }) => value)).size;
  let texts = numbers.map(({ value, scalar }) => brief(value, scalar));
  for (let digits = 3; digits <= 7 && new Set(texts).size < different; digits++)
    texts = numbers.map(({ value, scalar }) => exact(value, scalar, digits));
  return texts;
}

export function listed(parts: readonly string[], most = MOST_LISTED): string {
  const shown = formatList(parts.slice(0, most));
  return parts.length > most ? t('andMore', { shown }) : shown;
}

export const joined = (parts: readonly string[]): string =>
  new Intl.ListFormat(locale() === 'en' ? 'en-GB' : locale()).format(parts);

/** Whole numbers with their runs folded: 0–3, 8. */
export function runsOf(numbers: Iterable<number>): string {
  const runs: [number, number][] = [];
  for (const number of [...new Set(numbers)].sort((a, b) => a - b)) {
    const last = runs.at(-1);
    if (last && last[1] === number - 1) last[1] = number;
    else runs.push([number, number]);
  }
  return listed(
    runs.map(([first, last]) =>
      first === last ? String(first) : t('range', { first: String(first), last: String(last) }),
    ),
  );
}

/** Cells of any variables, as `a[0–3]` and `b[2]`. */
export function cellsText(cells: readonly { variable: Variable; cell: number }[]): string {
  const byVariable = new Map<Variable, Set<number>>();
  for (const { variable, cell } of cells)
    byVariable.set(variable, (byVariable.get(variable) ?? new Set<number>()).add(cell));
  const parts = [...byVariable].map(([variable, own]) => {
    const { type, name } = variable;
    const flat = type.kind === 'array' && type.element.kind === 'scalar';
    const names = [...own].sort((a, b) => a - b).map((cell) => cellName(variable, cell));
    return (
      '`' +
      (flat
        ? `${name}[${runsOf([...own].map((cell) => cell / cellsPerBox(type)))}]`
        : listed(names, 3)) +
      '`'
    );
  });
  return joined(parts);
}

const LONGEST_QUOTE = 48;

/** A stretch of the kernel on one line, to go between backticks. */
export function quoted({ source }: Trace, { start, end }: SourceSpan): string {
  const text = source.slice(start, end).replace(/\s+/g, ' ').replaceAll('`', "'");
  const bare = /^\([^()]*\)$/.test(text) ? text.slice(1, -1) : text;
  return bare.length > LONGEST_QUOTE ? `${bare.slice(0, LONGEST_QUOTE)}…` : bare;
}

/** Some work-items of one group, to open a sentence with. */
export function subjectOf(trace: Trace, group: number, items: number[]): string {
  const key = volume(trace.workgroups) > 1 ? 'subjectInGroup' : 'subject';
  return capitalised(
    t(key, withTerms(trace, { count: items.length, items: runsOf(items), group: String(group) })),
  );
}

export const itemName = (trace: Trace, group: number, item: number): string =>
  t(
    volume(trace.workgroups) > 1 ? 'itemInGroup' : 'item',
    withTerms(trace, {
      item: String(item),
      group: String(group),
    }),
  );
