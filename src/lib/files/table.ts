import { breathe } from '$lib/workers/breathe';
import { t } from './messages';
import { looksNumeric } from './numbers';
import { readSheet, type Sheet } from './sheet';
import type { Table, TableColumn } from './types';

/** These never name a measurement, so they need not climb evenly. */
const ID_NAME = /^(|#|unnamed: ?0|id|idx|row)$/i;
const TARGET_NAME = /^(target|label)$/i;
const FEW_CLASSES = 8;
const ROWS_WORTH_A_BREATH = 65_536;

export async function readTable(blob: Blob): Promise<Table> {
  const sheet = await readSheet(blob);
  const { file } = sheet;
  const notes = [...sheet.notes];
  let { columns } = sheet;
  while (columns.length > 2 && isIndex(sheet, columns[0])) {
    notes.push(t('indexDropped', { file, column: sheet.label(columns[0]) }));
    columns = columns.slice(1);
  }
  const named = columns.filter((column) => TARGET_NAME.test(sheet.heading(column)));
  // A label that differs in every row names the rows, and is no class.
  const [target] = named.filter((column) => !namesRows(sheet, column));
  if (named.length === 1 && target !== undefined && target !== columns.at(-1)) {
    notes.push(t('targetMoved', { file, column: sheet.label(target) }));
    columns = [...columns.filter((column) => column !== target), target];
  }
  const read: TableColumn[] = [];
  for (const column of columns) {
    read.push(readColumn(sheet, column));
    if (sheet.rows.length > ROWS_WORTH_A_BREATH) await breathe();
  }
  return { columns: read, rows: sheet.rows.length, notes };
}

/** A name is not enough: a column called "time" can be a real input, and so can 1, 2, 3. */
function isIndex(sheet: Sheet, column: number): boolean {
  if (!sheet.namedAsIndex(column)) return false;
  if (ID_NAME.test(sheet.heading(column)) && sheet.allDiffer(column)) return true;
  return sheet.climbsEvenly(column) || namesRows(sheet, column);
}

function namesRows(sheet: Sheet, column: number): boolean {
  return sheet.share(column, looksNumeric) === 0 && sheet.allDiffer(column);
}

/** Numbers in a form that cannot be read are better refused than made into classes. */
function meantAsNumbers(sheet: Sheet, column: number): boolean {
  const mostly = (test: (cell: string) => boolean): boolean => sheet.share(column, test) >= 0.5;
  if (mostly((cell) => looksNumeric(cell) || /^[-+$€£]?[\d.,\s]+[%€]?$/.test(cell))) return true;
  // "1st" and "2nd" are classes, but "12 kg", "13 kg" and so on are not.
  return mostly((cell) => /^[-+($€£]*\.?\d/.test(cell)) && sheet.variety(column) > FEW_CLASSES;
}

function readColumn(sheet: Sheet, column: number): TableColumn {
  const name = sheet.label(column);
  if (meantAsNumbers(sheet, column)) {
    return { name, values: Float64Array.from(sheet.rows, (_, row) => sheet.real(row, column)) };
  }
  const labels = sheet.rows.map((_, row) => sheet.text(row, column).normalize('NFKC'));
  const spellings = new Map(labels.map((label) => [label.toLowerCase(), label]));
  const keys = [...spellings.keys()].sort();
  const indices = new Map(keys.map((key, index) => [key, index]));
  return {
    name,
    values: Float64Array.from(labels, (label) => indices.get(label.toLowerCase()) as number),
    classes: keys.map((key) => spellings.get(key) as string),
  };
}
