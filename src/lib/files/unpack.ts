// Decompression that stops at what the header promised. The image libraries' own has no bound, and
// geotiff's LZW can also loop for ever on a damaged stream.
import { Unzlib } from 'fflate';
import { FileError } from './error';

/** Counts what a file unpacks to. Some writers pad their last block, so there is some slack. */
export class Allowance {
  #left: number;

  constructor(
    promised: number,
    private readonly file: string,
  ) {
    this.#left = 2 * promised + 2 ** 20;
  }

  spend(bytes: number): void {
    this.#left -= bytes;
    if (this.#left < 0) throw new FileError('unpacksTooFar', { file: this.file });
  }
}

/** Fills as much of `into` as it can, and gives the stream's whole unpacked length. */
export type Unpack = (packed: Uint8Array, into: Uint8Array, allowance: Allowance) => number;

/** Deflate expands about a thousandfold at most, so one piece gives 16 MB or less. */
const PIECE = 16_384;
/** No block is this many pieces long, so that many without output are not part of the stream. */
const MOST_SILENT_PIECES = 8;

export const inflate: Unpack = (packed, into, allowance) => {
  let length = 0;
  let silent = 0;
  const stream = new Unzlib((chunk) => {
    allowance.spend(chunk.length);
    if (length < into.length) into.set(chunk.subarray(0, into.length - length), length);
    length += chunk.length;
    if (chunk.length > 0) silent = 0;
  });
  for (let at = 0; at < packed.length; at += PIECE) {
    if (++silent > MOST_SILENT_PIECES) throw new RangeError('Data follows the Deflate stream');
    stream.push(packed.subarray(at, at + PIECE), at + PIECE >= packed.length);
  }
  return length;
};

const [CLEAR, END, FIRST_CODE, CODES] = [256, 257, 258, 4096];
/** Every entry of the LZW table is a run of the output so far. */
const [starts, lengths] = [new Uint32Array(CODES), new Uint32Array(CODES)];

/** TIFF's LZW: codes of 9 to 12 bits, highest bit first, which widen one entry early. */
export const unLzw: Unpack = (packed, into, allowance) => {
  let length = 0;
  let next = FIRST_CODE;
  let lastRun = 0;
  for (let at = 0, bits = 0, held = 0; ;) {
    const width = Math.min(12, 32 - Math.clz32(next + 1));
    for (; held < width && at < packed.length; held += 8) bits = (bits << 8) | packed[at++];
    if (held < width) return length;
    held -= width;
    const code = (bits >>> held) & ((1 << width) - 1);
    if (code === END) return length;
    if (code === CLEAR) {
      next = FIRST_CODE;
      lastRun = 0;
      continue;
    }
    if (lastRun > 0 && next < CODES) {
      starts[next] = length - lastRun;
      lengths[next++] = lastRun + 1;
    }
    if (code >= next) throw new RangeError('An LZW code is not in the table');
    lastRun = code < CLEAR ? 1 : lengths[code];
    allowance.spend(lastRun);
    const room = Math.min(lastRun, into.length - length);
    for (let i = 0; i < room; i++) into[length + i] = code < CLEAR ? code : into[starts[code] + i];
    length += lastRun;
  }
};

export const unPackBits: Unpack = (packed, into, allowance) => {
  let length = 0;
  for (let at = 0; at < packed.length;) {
    const header = packed[at++];
    if (header === 128) continue;
    const literal = header < 128;
    const run = literal ? header + 1 : 257 - header;
    const end = at + (literal ? run : 1);
    if (end > packed.length) break;
    allowance.spend(run);
    for (let i = 0; i < run; i++) into[length++] = packed[literal ? at + i : at];
    at = end;
  }
  return length;
};
