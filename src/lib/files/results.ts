import Papa from 'papaparse';

/** A table of results, a record for each row. */
export type ResultRows = readonly Readonly<Record<string, string | number | undefined>>[];

/** A spreadsheet would run text that starts like this as a formula. */
const FORMULA = /^\s*[=+\-@＝＋－＠]|^[\t\r]/;
/** One that splits at semicolons or tabs ignores the quotes, and starts a cell at these places. */
const INNER_FORMULA = /([;\t\r\n])(?="*[=+\-@]| {1,8}=)/g;

const defused = <Cell>(cell: Cell): Cell | string =>
  typeof cell === 'string' ? cell.replace(INNER_FORMULA, "$1'") : cell;

/** The columns are every key, in order of first appearance. Numbers keep all their digits. */
export function toCsv(rows: ResultRows): string {
  const fields = [...new Set(rows.flatMap((row) => Object.keys(row)))];
  const data = rows.map((row) => fields.map((field) => row[field]));
  const cells = [fields, ...data].map((row) => row.map(defused));
  return Papa.unparse(cells, { escapeFormulae: FORMULA }) + '\r\n';
}
