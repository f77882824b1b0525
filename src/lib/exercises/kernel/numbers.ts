// Reads a buffer as the numbers that a kernel's declaration says it holds. Results are compared as
// numbers, so they mean the same in every language.
import { fieldAt, SCALAR_BYTES, scalarOf, viewsOf } from '$lib/compiler';
import type { DataType, Scalar } from '$lib/compiler';
import type { TypedArray } from '$lib/job';

export const bytesOf = ({ buffer, byteOffset, byteLength }: ArrayBufferView): Uint8Array =>
  new Uint8Array(buffer, byteOffset, byteLength);

export function sameBytes(one: TypedArray, other: TypedArray): boolean {
  if (one === other) return true;
  const [a, b] = [bytesOf(one), bytesOf(other)];
  for (let index = 0; index < a.length; index++) if (a[index] !== b[index]) return false;
  return a.length === b.length;
}

export interface NumbersRead {
  values: number[];
  /** For each value: where it starts, in bytes, and its type. */
  offsets: number[];
  scalars: Scalar[];
}

/** Padding is passed over. */
export function numbersIn(data: TypedArray, type: DataType): NumbersRead {
  const read: NumbersRead = { values: [], offsets: [], scalars: [] };
  const views = viewsOf(data);
  const only = scalarOf(type);
  // An open array of scalars has no padding, and needs no search.
  const isPlain = type.kind === 'array' && type.count === null && type.element.kind === 'scalar';
  const plain = isPlain ? only : undefined;
  for (let offset = 0; offset < data.byteLength;) {
    const scalar = plain ?? fieldAt(type, offset)?.scalar;
    const size = SCALAR_BYTES[scalar ?? only ?? 'u8'];
    if (scalar && offset + size <= data.byteLength) {
      read.values.push(Number(views.as(scalar)[offset / size]));
      read.offsets.push(offset);
      read.scalars.push(scalar);
    }
    offset += size;
  }
  return read;
}
