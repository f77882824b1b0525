import { bytesOf, FileError, nameOf } from './error';
import { t } from './messages';
import { looksNumeric, parseComplex, parseReal } from './numbers';
import { bestDelimiter, SAMPLE_ROWS, splitInChunks, type Row } from './split';
import { checkTableSize } from './table-size';
import { textOf } from './text';

const SAMPLE_BYTES = 65_536;
const COMMENT = /^(#(?!N\/A|[A-Z/0]+[!?])|%|\/\/)\s*/;
const MISSING = /^(|n\/?a|#n\/a|nan|null|-|\?)$/i;
/** What programs write where a number failed. */
const FAILED = /^([+-]?(inf|infinity|nan)|#[A-Z/0]+[!?]|none)$/i;
const LONGEST_NAME = 200;
const INDEX_NAME =
  /^(#|unnamed: ?0|index|idx|id|row|n|no\.?|samples?|t|time|timestamp|date|datetime)$/i;

/** The cells of a delimited text file, without its title, comments and empty rows or columns. */
export class Sheet {
  /** The columns that hold anything, by their place in the file. */
  readonly columns: number[];
  private readonly decimalComma: boolean;

  constructor(
    readonly file: string,
    readonly rows: Row[],
    private readonly header: string[] | undefined,
    width: number,
    readonly notes: string[],
  ) {
    const used = Array.from({ length: width }, (_, column) => Boolean(header?.[column]));
    // A capture may start with silence, so every row has a say in what a comma means.
    const withComma: string[] = [];
    let withPoint = false;
    for (const { cells } of rows) {
      for (let column = 0; column < cells.length; column++) {
        const cell = cells[column];
        if (cell) used[column] = true;
        if (withPoint || withComma.length >= SAMPLE_ROWS || !/[.,]/.test(cell)) continue;
        if (!looksNumeric(cell)) continue;
        if (cell.includes('.')) withPoint = true;
        else withComma.push(cell);
      }
    }
    this.columns = [...used.keys()].filter((column) => used[column]);
    this.decimalComma = withComma.length > 0 && !withPoint;
    if (this.decimalComma && withComma.every((cell) => /^-?[1-9]\d{0,2},\d{3}$/.test(cell))) {
      throw new FileError('ambiguousComma', { file, text: withComma[0] });
    }
  }

  /** A column's name in the header without any unit in brackets, or '' if it has none. */
  heading(column: number): string {
    return (this.header?.[column] ?? '').replace(/\s*[([][^)\]]*[)\]]$/, (unit) =>
      /^\(\s*(in|out|x|y|i|q|re|im)/i.test(unit.trim()) ? unit : '',
    );
  }

  label(column: number): string {
    return this.header?.[column] || String(column + 1);
  }

  /** Whether the header calls this column an index or a time, or leaves only it unnamed. */
  namedAsIndex(column: number): boolean {
    if (!this.header) return false;
    const name = this.heading(column);
    return name
      ? INDEX_NAME.test(name) || /^(time|sample)[_ ]/i.test(name)
      : column === this.columns[0];
  }

  /** Whether a column climbs in even steps, as an index or a clock does. */
  climbsEvenly(column: number): boolean {
    const values = this.rows
      .slice(0, SAMPLE_ROWS)
      .map(({ cells }) => parseReal(cells[column] ?? '', this.decimalComma));
    const step = (values[values.length - 1] - values[0]) / (values.length - 1);
    return (
      step > 0 && values.every((value, i) => Math.abs(value - values[0] - i * step) < step / 4)
    );
  }

  /** How many different texts a column's first cells hold. */
  variety(column: number): number {
    return new Set(this.rows.slice(0, SAMPLE_ROWS).map(({ cells }) => cells[column])).size;
  }

  allDiffer(column: number): boolean {
    return this.variety(column) === Math.min(this.rows.length, SAMPLE_ROWS);
  }

  /** The first line among the rows that is not one of them. */
  firstGap(): number | undefined {
    const { rows } = this;
    const before = rows.find(({ line }, i) => i + 1 < rows.length && rows[i + 1].line > line + 1);
    return before && before.line + 1;
  }

  /** The fraction of a column's first cells that pass a test. */
  share(column: number, test: (cell: string) => boolean): number {
    const first = this.rows.slice(0, SAMPLE_ROWS);
    return first.filter(({ cells }) => test(cells[column] ?? '')).length / first.length;
  }

  text(row: number, column: number): string {
    const text = this.rows[row].cells[column] ?? '';
    if (MISSING.test(text)) throw this.cellError('missingCell', row, column);
    return text;
  }

  real(row: number, column: number): number {
    const value = parseReal(this.text(row, column), this.decimalComma);
    if (!Number.isFinite(Math.fround(value))) throw this.cellError('notNumber', row, column);
    return value;
  }

  complex(row: number, column: number): [number, number] {
    const parts = parseComplex(this.text(row, column), this.decimalComma);
    if (parts.every((part) => Number.isFinite(Math.fround(part)))) return parts;
    throw this.cellError('notNumber', row, column);
  }

  private cellError(key: 'missingCell' | 'notNumber', row: number, column: number): FileError {
    const { line, cells } = this.rows[row];
    const text = (cells[column] ?? '').slice(0, 40);
    return new FileError(key, {
      file: this.file,
      row: String(line),
      column: this.label(column),
      text,
    });
  }
}

export async function readSheet(blob: Blob): Promise<Sheet> {
  const file = nameOf(blob);
  const bytes = await bytesOf(blob);
  const delimiter = bestDelimiter(textOf(bytes.subarray(0, SAMPLE_BYTES), file, true));
  checkTableSize(bytes, delimiter, file);
  const text = textOf(bytes, file);
  if (!/\S/.test(text)) throw new FileError('empty', { file });
  const all = await splitInChunks(text, delimiter, file);

  const uncommented = all.filter(({ cells }) => !COMMENT.test(cells[0]));
  const sample = uncommented.slice(0, SAMPLE_ROWS).filter(({ cells }) => cells.some(looksNumeric));
  if (sample.length === 0) throw new FileError('noData', { file });
  const numbers = commonest(sample.map(({ cells }) => cells.filter(looksNumeric).length));
  const usualWidth = commonest(sample.map(({ cells }) => cells.length));
  let start = firstDataRow(uncommented.slice(0, SAMPLE_ROWS), sample, numbers, usualWidth);
  let names = findHeader(all.slice(0, all.indexOf(uncommented[start])), usualWidth);
  const notes: string[] = [];
  if (!names && numbersTheColumns(uncommented[start], uncommented.slice(start + 1, SAMPLE_ROWS))) {
    notes.push(t('numberedHeader', { file, row: String(uncommented[start].line) }));
    names = uncommented[start++].cells;
  }
  // Names with spaces in them fall apart in a file that is split at spaces.
  if (delimiter === ' ' && names && names.length > usualWidth) names = rejoined(names, usualWidth);
  const header = names?.map((name) => name.slice(0, LONGEST_NAME));
  const first = uncommented[start];
  const expected = Math.max(usualWidth, header?.length ?? 0);
  // Joining two files leaves the second one's header among the rows.
  const rows = uncommented.filter(
    ({ line, cells }) => line >= first.line && !header?.every((name, i) => name === cells[i]),
  );
  if (rows.length === 0) throw new FileError('noData', { file });
  // Between spaces, nothing shows which cell of a short row is the missing one.
  const odd = rows.find(({ cells }) =>
    delimiter === ' ' ? cells.length !== expected : cells.length > expected,
  );
  if (odd) {
    throw new FileError('extraCells', {
      file,
      row: String(odd.line),
      found: odd.cells.length,
      expected,
    });
  }
  return new Sheet(file, rows, header, expected, notes);
}

/** A damaged first row still counts as data, so that it is reported and not taken for a title. */
function firstDataRow(top: Row[], sample: Row[], numbers: number, width: number): number {
  const isWord = (cell: string): boolean =>
    !looksNumeric(cell) && !MISSING.test(cell) && !FAILED.test(cell);
  const found = top.map(({ cells }) => cells.filter(looksNumeric).length);
  const whole = found.findIndex((count) => count >= numbers);
  const isHeader = ({ cells }: Row): boolean => cells.length === width && cells.every(isWord);
  const lastHeader = top.slice(0, whole).findLastIndex(isHeader);

  let start = top.findIndex(({ cells }, i) => {
    if (i === whole) return true;
    // A row of dashes underlines a header, or says that there are no units.
    if (!cells.some(isWord)) return found[i] > 0 || cells.some((cell) => cell.length > 1);
    // An instrument's settings, such as "Rate,1e6", stand above the header.
    if (found[i] === 0 || (i < lastHeader && isWord(cells[0]))) return false;
    if (2 * found[i] > cells.filter(Boolean).length) return true;
    return cells.length === width && 2 * found[i] >= numbers;
  });
  // One whose only number is damaged is known by a class name that the rows below repeat.
  const repeatsBelow = ({ cells }: Row): boolean =>
    cells.length === width && sample.some((row) => row.cells.at(-1) === cells.at(-1));
  while (start > 0 && repeatsBelow(top[start - 1])) start--;
  return start;
}

/** pandas calls unnamed columns 0, 1, 2, which stands out above rows of fractions. */
function numbersTheColumns({ cells }: Row, below: Row[]): boolean {
  const skip = cells[0] === '' ? 1 : 0;
  if (cells.length < 3 || !cells.slice(skip).every((cell, i) => cell === String(i))) return false;
  const hasFractions = (column: number): boolean =>
    below.some((row) => /[.,]/.test(row.cells[column] ?? ''));
  return hasFractions(skip) && hasFractions(skip + 1);
}

/** Names such as "Input I" or "t (s)" put together again, if there is one way to do it. */
function rejoined(words: string[], width: number): string[] {
  const names = words
    .join('\t')
    .replace(/\t(?=[([])/g, ' ')
    .split('\t');
  const each = names.length / width;
  if (!Number.isInteger(each)) return words;
  return Array.from({ length: width }, (_, i) => names.slice(i * each, (i + 1) * each).join(' '));
}

/** The last row above the data that is as wide as it, other than a row of units or dashes. */
function findHeader(above: Row[], width: number): string[] | undefined {
  const candidates = above.filter(({ cells }) => {
    const names = cells.filter((cell) => cell && !/^([([].*[)\]]|[-=]+)$/.test(cell));
    return names.length >= Math.max(width - 1, Math.min(width, 2));
  });
  const cells = candidates.at(-1)?.cells;
  if (!cells) return undefined;
  if (COMMENT.test(cells[0]) && !(cells[0] === '#' && cells.length === width)) {
    // NumPy writes its header as a comment. Any other comment is unlikely to have the same width.
    const names = [cells[0].replace(COMMENT, ''), ...cells.slice(1)].filter(Boolean);
    return names.length === width ? names : undefined;
  }
  // R leaves out the name of its index column.
  return cells.length === width - 1 ? ['', ...cells] : cells;
}

/** Ties go to the greater value. */
function commonest(values: number[]): number {
  const count = (value: number): number => values.filter((other) => other === value).length;
  return [...new Set(values)].sort((a, b) => count(b) - count(a) || b - a)[0];
}
