import { expect, test } from 'vitest';
import { readSound } from './index';

function chunk(name: string, body: Buffer) {
  const head = Buffer.from(`${name}....`);
  head.writeUInt32LE(body.length, 4);
  return Buffer.concat([head, body, Buffer.alloc(body.length % 2)]);
}

function wav(data: string, { format = 1, bits = 16, channels = 1, rate = 8000, inner = 0 } = {}) {
  const header = Buffer.alloc(inner ? 40 : 16);
  header.writeUInt16LE(format, 0);
  header.writeUInt16LE(channels, 2);
  header.writeUInt32LE(rate, 4);
  header.writeUInt16LE(bits, 14);
  if (inner) header.writeUInt16LE(inner, 24);
  const chunks = [
    chunk('fmt ', header),
    chunk('LIST', Buffer.from('odd')),
    chunk('data', Buffer.from(data, 'hex')),
  ];
  return chunk('RIFF', Buffer.concat([Buffer.from('WAVE'), ...chunks]));
}

const read = (bytes: Buffer) => readSound(new File([new Uint8Array(bytes)], 'a.wav'));

test.each([
  ['c000', { bits: 8 }],
  ['00400080', { bits: 16 }],
  ['000040000080', { bits: 24 }],
  ['000040000080', { bits: 24, format: 0xfffe, inner: 1 }],
  ['0000004000000080', { bits: 32 }],
  ['0000003f000080bf', { bits: 32, format: 3 }],
  ['000000000000e03f000000000000f0bf', { bits: 64, format: 3 }],
])('reads %s as a half and minus one', async (data, format) => {
  expect(await read(wav(data, format))).toEqual({
    samples: Float32Array.of(0.5, -1),
    rate: 8000,
    notes: [],
  });
});

test('mixes channels, keeps the whole frames of a cut file, and says both', async () => {
  const { samples, notes } = await read(wav('0040000000400040', { channels: 2 }).subarray(0, -1));
  expect([...samples]).toEqual([0.25]);
  expect(notes).toEqual([
    expect.stringContaining('2 channels'),
    expect.stringContaining('ends early'),
  ]);
});

test.each([
  [Buffer.from('ID3'), 'not a WAV'],
  [wav('0000').subarray(0, 30), 'damaged'],
  [wav('0000', { channels: 0 }), 'damaged'],
  [wav('0000', { format: 85 }), 'compressed'],
  [wav('0000', { rate: 10 }), '10 samples a second'],
  [wav(''), 'no sound'],
  [wav('0000c07f', { format: 3, bits: 32 }), 'sample 1'],
])('refuses bad file %#', async (bytes, cause) => {
  await expect(read(bytes)).rejects.toThrow(cause);
});
