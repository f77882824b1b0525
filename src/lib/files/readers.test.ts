// Whatever a reader is given, it returns sound data or a FileError.
import { readdirSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import { encode } from 'fast-png';
import { expect, test } from 'vitest';
import { FileError } from './error';
import { readCapture, readImage, readSound, readTable } from './index';
import { LIMITS } from './limits';
import { mutated } from './testing/mutated';
import { wav } from './testing/wav';

const fileOf = (content: Uint8Array | string) => new File([content as BlobPart], 'given');
const check = <T>(values: fc.Arbitrary<T>, numRuns: number, test: (value: T) => Promise<void>) =>
  fc.assert(fc.asyncProperty(values, test), { seed: 1, numRuns });
const finite = (values: ArrayLike<number>) =>
  values.length > 0 && Array.from(values).every(Number.isFinite);

const READERS = {
  async capture(file: File) {
    const { input, output } = await readCapture([file]);
    return input.length === output.length && finite(input) && finite(output);
  },
  async 'pair of signals'(file: File) {
    return finite((await readCapture([file, file])).output);
  },
  async table(file: File) {
    const { columns, rows } = await readTable(file);
    return columns.every(({ values }) => values.length === rows && finite(values));
  },
  async sound(file: File) {
    return finite((await readSound(file)).samples);
  },
  async image(file: File) {
    const { width, height, pixels } = await readImage(file, undefined, 10_000);
    const inRange = pixels.every((level) => !(level < 0 || level > 255));
    return pixels.length === width * height && inRange;
  },
};

const survives = (reader: keyof typeof READERS) => async (content: Uint8Array | string) => {
  const outcome = await READERS[reader](fileOf(content)).catch((error) =>
    error instanceof FileError ? !/undefined|\{\w+\}/.test(error.message) || error : error,
  );
  expect(outcome).toBe(true);
};

const FOLDER = 'src/lib/files/testing';
const images = readdirSync(FOLDER, { recursive: true, encoding: 'utf8' })
  .filter((name) => /\.(png|tif|jpg|webp|heic)$/.test(name))
  .sort()
  .map((name) => readFileSync(`${FOLDER}/${name}`));
const sounds = [
  wav('0040008000200000', { channels: 2 }),
  wav('0000003f000080bf', { format: 0xfffe, inner: 3, bits: 32 }),
];
const texts = [
  'Run 7\n# note\nt,i_in,q_in,i_out,q_out\n0,0.5,-1,2e-3,4\n1,"1",2,3,4\n\n2,5,6,7,8\n',
  'x;y\r\n(1,5+2j);0,5-1i\r\n3;-2j\r\n',
  'id width label\n1 0.5 "a b"\n2 1.5 c\n3 2 c\n',
].flatMap((text) => [Buffer.from(text), Buffer.from(`\ufeff${text}`, 'utf16le')]);

test.each([
  ['capture', [...texts, ...sounds]],
  ['pair of signals', [...texts, ...sounds]],
  ['table', texts],
  ['sound', sounds],
  ['image', images],
] as const)('the %s reader survives random bytes and damaged files', async (reader, samples) => {
  await check(fc.uint8Array({ maxLength: 200 }), 100, survives(reader));
  await check(mutated(samples), 800, survives(reader));
});

test.each(['capture', 'table'] as const)('the %s reader survives any mix of cells', (reader) => {
  const pieces = '1 2 0 0.5 , , ; " \n \n \t # x I Q - e j ( ) nan label'.split(' ');
  const unit = fc.constantFrom(...pieces, ' ');
  return check(fc.string({ unit, maxLength: 40, size: 'max' }), 1500, survives(reader));
});

test('long runs of one character do not hang the text readers', async () => {
  for (const character of '\r "(,1e-') {
    const run = character.repeat(300_000);
    await survives('table')(`a${run}b,c,d\n1,2,3\n4,1${run}x,6`);
    await survives('capture')(`1,2\n4,1${run}x`);
  }
});

const dialects = fc.record({
  delimiter: fc.constantFrom(',', ';', '\t', ' '),
  ending: fc.constantFrom('\n', '\r\n'),
  encoding: fc.constantFrom('utf8', 'utf16le'),
  quoted: fc.boolean(),
  commas: fc.boolean(),
  title: fc.boolean(),
  order: fc.shuffledSubarray([0, 1, 2, 3], { minLength: 4 }),
});
const sample = fc.float({ noNaN: true, noDefaultInfinity: true }).map((value) => value + 0);

test('numbers come back from any dialect', () =>
  check(
    fc.tuple(fc.array(fc.tuple(sample, sample, sample, sample), { minLength: 1 }), dialects),
    300,
    async ([rows, { delimiter, ending, encoding, quoted, commas, title, order }]) => {
      const names = ['i_in', 'q_in', 'i_out', 'q_out'];
      const mark = commas && (quoted || delimiter !== ',') ? ',' : '.';
      const cells = rows.map((row) => row.map((value) => value.toExponential().replace('.', mark)));
      const lines = [names, ...cells].map((row) =>
        order.map((column) => (quoted ? `"${row[column]}"` : row[column])).join(delimiter),
      );
      const text = [...(title ? ['Bench'] : []), ...lines].join(ending);
      const file = fileOf(Buffer.from(`\ufeff${text}`, encoding));

      const { input, output } = await readCapture([file]);
      expect([...input]).toEqual(rows.flatMap((row) => row.slice(0, 2)));
      expect([...output]).toEqual(rows.flatMap((row) => row.slice(2)));
      const { columns } = await readTable(file);
      expect(columns.map(({ values }) => [...values])).toEqual(
        order.map((column) => rows.map((row) => row[column])),
      );
    },
  ));

test('a cell emptied anywhere in a capture is named', () =>
  check(fc.tuple(fc.nat(4), fc.nat(3), fc.constantFrom('', 'NaN', 'N/A')), 100, async (damage) => {
    const [row, column, filler] = damage;
    const rows = Array.from({ length: 5 }, (_, n): unknown[] => [0.5, -n, 2, n * n]);
    rows[row][column] = filler;
    await expect(readCapture([fileOf(rows.join('\n'))])).rejects.toThrow(
      `row ${row + 1}, column ${column + 1}: the value is missing`,
    );
  }));

test('sound and pixels come back', async () => {
  await check(fc.int16Array({ minLength: 1 }), 50, async (levels) => {
    const { samples } = await readSound(fileOf(wav(Buffer.from(levels.buffer).toString('hex'))));
    expect(samples).toEqual(Float32Array.from(levels, (level) => level / 32_768));
  });
  await check(fc.uint8Array({ minLength: 1 }), 50, async (data) => {
    const png = encode({ width: 1, height: data.length, channels: 1, data });
    expect((await readImage(fileOf(png))).pixels).toEqual(Float32Array.from(data));
  });
});

test.each(Object.entries(READERS))('the %s reader explains an unusable file', async (_, read) => {
  await expect(read(fileOf(''))).rejects.toThrow('given is empty');
  const unopened = (size: number) =>
    Object.defineProperties(fileOf('1,2'), {
      size: { value: size },
      arrayBuffer: { value: () => Promise.reject(new DOMException('', 'NotFoundError')) },
    });
  await expect(read(unopened(3))).rejects.toThrow('could not be opened');
  await expect(read(unopened(2 ** 31))).rejects.toThrow(/larger than [\d,]+ MB/);
});

test('too many rows, columns, cells or samples are refused by name', async () => {
  const table = (text: string) => readTable(fileOf(text));
  await expect(table('1\n'.repeat(LIMITS.rows + 1))).rejects.toThrow('5,000,000 rows');
  await expect(table('1,'.repeat(LIMITS.columns + 1))).rejects.toThrow('10,000 columns');
  await expect(table(`${'1,'.repeat(99)}1\n`.repeat(250_001))).rejects.toThrow('25,000,000 cells');
  const long = wav(Buffer.alloc(LIMITS.soundSamples + 1), { bits: 8 });
  await expect(readSound(fileOf(long))).rejects.toThrow('the most is 64,000,000');
});
