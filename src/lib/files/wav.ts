import { bytesOf, FileError, nameOf } from './error';
import { t } from './messages';
import type { Sound } from './types';

const PCM = 1;
const FLOAT = 3;
const EXTENSIBLE = 0xfffe;
/** The rates that every browser can play. */
const RATES = { min: 8000, max: 96_000 };

/** By format and bits a sample. Each gives a level from −1 to 1. */
const DECODERS: Record<string, ((view: DataView, at: number) => number) | undefined> = {
  [`${PCM}/8`]: (view, at) => (view.getUint8(at) - 128) / 2 ** 7,
  [`${PCM}/16`]: (view, at) => view.getInt16(at, true) / 2 ** 15,
  [`${PCM}/24`]: (view, at) =>
    (view.getInt8(at + 2) * 2 ** 16 + view.getUint16(at, true)) / 2 ** 23,
  [`${PCM}/32`]: (view, at) => view.getInt32(at, true) / 2 ** 31,
  [`${FLOAT}/32`]: (view, at) => view.getFloat32(at, true),
  [`${FLOAT}/64`]: (view, at) => view.getFloat64(at, true),
};

/** Reads an uncompressed WAV file at its own rate, which Web Audio's decoder would change. */
export async function readSound(blob: Blob): Promise<Sound> {
  const file = nameOf(blob);
  const bytes = await bytesOf(blob);
  if (tag(bytes, 0) !== 'RIFF' || tag(bytes, 8) !== 'WAVE') throw new FileError('notWav', { file });
  const [format, data] = ['fmt ', 'data'].map((name) => findChunk(bytes, name));
  if (!format || !data || format.view.byteLength < 16) throw new FileError('badWav', { file });

  const header = format.view;
  const declared = header.getUint16(0, true);
  const extended = declared === EXTENSIBLE && header.byteLength >= 26;
  const channels = header.getUint16(2, true);
  const rate = header.getUint32(4, true);
  const bits = header.getUint16(14, true);
  const decode = DECODERS[`${extended ? header.getUint16(24, true) : declared}/${bits}`];
  if (!decode) throw new FileError('compressedWav', { file });
  if (channels === 0) throw new FileError('badWav', { file });
  if (rate < RATES.min || rate > RATES.max)
    throw new FileError('wavRate', { file, rate, ...RATES });

  const size = bits / 8;
  const samples = new Float32Array(Math.floor(data.view.byteLength / (channels * size)));
  if (samples.length === 0) throw new FileError('noSound', { file });
  for (let n = 0; n < samples.length; n++) {
    let sum = 0;
    for (let c = 0; c < channels; c++) sum += decode(data.view, (n * channels + c) * size);
    samples[n] = sum / channels;
    if (!Number.isFinite(samples[n])) throw new FileError('wavValue', { file, sample: n + 1 });
  }
  const notes = [];
  if (channels > 1) notes.push(t('channelsMixed', { file, channels }));
  if (data.cutShort) notes.push(t('wavCutShort', { file }));
  return { samples, rate, notes };
}

function tag(bytes: Uint8Array, at: number): string {
  return String.fromCharCode(...bytes.subarray(at, at + 4));
}

function findChunk(
  bytes: Uint8Array,
  name: string,
): { view: DataView; cutShort: boolean } | undefined {
  const whole = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  for (let start = 20; start <= bytes.length;) {
    const size = whole.getUint32(start - 4, true);
    if (tag(bytes, start - 8) === name) {
      const present = Math.min(size, bytes.length - start);
      const view = new DataView(bytes.buffer, bytes.byteOffset + start, present);
      return { view, cutShort: present < size };
    }
    // Chunks are padded to an even length.
    start += size + (size % 2) + 8;
  }
}
