import Papa from 'papaparse';

/** A table of results, a record for each row. */
export type ResultRows = readonly Readonly<Record<string, string | number | undefined>>[];

/** A spreadsheet would run text that starts like this as a formula. */
const FORMULA = /^\s*[=+\-@]|^[\t\r]/;

/** The columns are every key, in order of first appearance. Numbers keep all their digits. */
export function toCsv(rows: ResultRows): string {
  const fields = [...new Set(rows.flatMap((row) => Object.keys(row)))];
  const data = rows.map((row) => fields.map((field) => row[field]));
  return Papa.unparse([fields, ...data], { escapeFormulae: FORMULA }) + '\r\n';
}
