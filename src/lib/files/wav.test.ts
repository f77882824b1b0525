import { expect, test } from 'vitest';
import { readCapture, readSound } from './index';
import { wav } from './testing/wav';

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

test('a header that claims 4 GB costs only what is there', async () => {
  const bytes = wav('00400080');
  bytes.writeUInt32LE(2 ** 32 - 1, bytes.indexOf('data') + 4);
  expect(await read(bytes)).toMatchObject({
    samples: Float32Array.of(0.5, -1),
    notes: [expect.stringContaining('ends early')],
  });
});

test('a capture may be channels of one sound file, or two files', async () => {
  const capture = (...sounds: Buffer[]) =>
    readCapture(sounds.map((bytes) => new File([new Uint8Array(bytes)], 'a.wav')));
  const real = { input: Float32Array.of(0.5, 0), output: Float32Array.of(-1, 0) };
  expect(await capture(wav('00400080', { channels: 2 }))).toMatchObject(real);
  expect(await capture(wav('0040'), wav('0080'))).toMatchObject(real);
  const complex = { input: Float32Array.of(0.5, -1), output: Float32Array.of(0.25, 0) };
  expect(await capture(wav('0040008000200000', { channels: 4, rate: 2e6 }))).toMatchObject(complex);
  const stereo = ['00400080', '00200000'].map((data) => wav(data, { channels: 2 }));
  expect(await capture(...stereo)).toMatchObject(complex);
  await expect(capture(wav('0040'))).rejects.toThrow('only one signal');
  await expect(capture(wav('0040'), wav('0040', { rate: 9000 }))).rejects.toThrow('the same rate');
});
