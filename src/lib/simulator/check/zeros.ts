// A checker needs dozens of small arrays, and on a small launch, making a buffer for each takes
// longer than the checking does. So they are cut from a larger one.

const SHEET = 1 << 14;
let sheet = new ArrayBuffer(0);
let used = SHEET;

export function zeros(length: number): Int32Array {
  if (length > SHEET / 8) return new Int32Array(length);
  if (used + length > SHEET) [sheet, used] = [new ArrayBuffer(4 * SHEET), 0];
  used += length;
  return new Int32Array(sheet, 4 * (used - length), length);
}
