const UNSIGNED = String.raw`(?:\d+(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?`;
const REAL = new RegExp(`^[+-]?${UNSIGNED}$`, 'i');
const COMPLEX = new RegExp(`^(?:([+-]?${UNSIGNED})(?=[+-]))?([+-]?${UNSIGNED})\\*?[ij]$`, 'i');

/** Longer text is no number, and would make the patterns slow. */
const LONGEST = 200;

const SPACED_THOUSANDS = /^[+-]?\d{1,3}(\s\d{3})+([.,]\d+)?$/;

function plain(text: string, decimalComma: boolean): string {
  // Fortran writes 1.5D-03.
  const signed = text.replace(/[−–]/g, '-').replace(/(?<=\d)d(?=[+-]\d)/gi, 'e');
  const joined = SPACED_THOUSANDS.test(signed) ? signed.replace(/\s/g, '') : signed;
  return decimalComma ? joined.replaceAll(',', '.') : joined;
}

/** NaN unless the whole text is a number. `Number` alone would take '' for 0 and '0x1' for 1. */
export function parseReal(text: string, decimalComma: boolean): number {
  if (REAL.test(text)) return Number(text);
  const cleaned = plain(text, decimalComma);
  return REAL.test(cleaned) ? Number(cleaned) : NaN;
}

/** Reads `0.1+0.2i`, `(0.1+0.2j)`, `0.2j` or a real number. The parts are NaN if it is none. */
export function parseComplex(text: string, decimalComma: boolean): [number, number] {
  if (text.length > LONGEST) return [NaN, NaN];
  const cleaned = plain(text, decimalComma).replace(/^\(|\)$|\s+(?=[+-])|(?<=[+-])\s+/g, '');
  const match = COMPLEX.exec(cleaned.replace('+-', '-'));
  if (match) return [Number(match[1] ?? 0), Number(match[2])];
  return REAL.test(cleaned) ? [Number(cleaned), 0] : [NaN, NaN];
}

/** Whether a cell is a number in any form that the readers know. */
export function looksNumeric(text: string): boolean {
  return !Number.isNaN(parseComplex(text, true)[0]);
}
