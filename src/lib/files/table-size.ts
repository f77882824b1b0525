import { FileError } from './error';
import { LIMITS } from './limits';

const [LINE_FEED, RETURN, SPACE] = [10, 13, 32];

/** Counts lines and cells in the raw bytes, so that too many are refused before any is made. */
export function checkTableSize(bytes: Uint8Array, delimiter: string, file: string): void {
  const between = delimiter.charCodeAt(0);
  // A run of spaces parts two cells only. UTF-16 has a zero between them.
  const inRun = (at: number): boolean =>
    between === SPACE && (bytes[at - 1] || bytes[at - 2]) <= SPACE;
  let [rows, cells, columns] = [0, 0, 0];
  for (let at = 0; at < bytes.length; at++) {
    const byte = bytes[at];
    if (byte === between && !inRun(at)) {
      if (++columns >= LIMITS.columns) refuse('tooManyColumns', LIMITS.columns);
    } else if (byte === LINE_FEED || byte === RETURN) {
      // The two bytes of a Windows line end count once.
      if (byte === RETURN && (bytes[at + 1] || bytes[at + 2]) === LINE_FEED) continue;
      cells += columns + 1;
      columns = 0;
      if (++rows > LIMITS.rows) refuse('tooManyRows', LIMITS.rows);
      if (cells > LIMITS.cells) refuse('tooManyCells', LIMITS.cells);
    }
  }

  function refuse(key: 'tooManyColumns' | 'tooManyRows' | 'tooManyCells', max: number): never {
    throw new FileError(key, { file, max });
  }
}
