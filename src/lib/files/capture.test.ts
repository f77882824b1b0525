import { expect, test } from 'vitest';
import { readCapture } from './index';

const read = (...texts: BlobPart[]) =>
  readCapture(texts.map((text, i) => new File([text], `${'ab'[i]}.csv`)));
const clean = 'i_in,q_in,i_out,q_out\n0.5,-0.25,1.5,2\n0.125,4,-3,0.75\n-1,0,0.5,1\n';
const bare = clean.slice(clean.indexOf('\n') + 1);
const expected = {
  input: Float32Array.of(0.5, -0.25, 0.125, 4, -1, 0),
  output: Float32Array.of(1.5, 2, -3, 0.75, 0.5, 1),
};
const eachRow = (text: string, change: (cells: string[], row: number) => unknown[]) =>
  text
    .trim()
    .split('\n')
    .map((line, row) => change(line.split(','), row).join())
    .join('\n');

test.each(
  Object.entries({
    clean: [clean],
    'no header': [bare],
    'semicolons and decimal commas': [clean.replaceAll(',', ';').replaceAll('.', ',')],
    'tabs and CRLF': [clean.replaceAll(',', '\t').replaceAll('\n', '\r\n')],
    'aligned with spaces': [clean.replaceAll(',', '   ').replace(/^/gm, '  ')],
    'UTF-16': [Buffer.from(`\ufeff${clean}`, 'utf16le')],
    'quotes and exponents': [
      eachRow(clean.replace('0.125', '1.25E-1'), (cells) => cells.map((c) => `"${c}"`)),
    ],
    'a title, a comment and empty rows': [
      `Bench 2, run 7\n# rate,983\n\n${clean.replace('\n-1', '\n,,,\n-1')}`,
    ],
    'an unnamed index': [eachRow(clean, (cells, row) => [row ? row - 1 : '', ...cells])],
    'a time column and no header': [eachRow(bare, (cells, row) => [row * 1e-9, ...cells])],
    'named columns in another order': [eachRow(clean.toUpperCase(), (cells) => cells.reverse())],
    'a NumPy header': [`# ${eachRow(clean, (cells) => cells.reverse())}`],
    'complex columns': ['y,x\n(1.5+2j),0.5-0.25i\n-3 + 0.75i,(1.25e-1+4e0j)\n0.5+1i,-1'],
    'a byte-order mark': [`\ufeff${clean}`],
    'big-endian UTF-16': [Buffer.from(`\ufeff${clean}`, 'utf16le').swap16()],
    'UTF-16 with no mark': [Buffer.from(clean, 'utf16le')],
    'Windows-1252': [Buffer.from(`Prüfstand\n${clean}`, 'latin1')],
    'old Mac line ends': [clean.replaceAll('\n', '\r')],
    bars: [clean.replaceAll(',', '|')],
    'a space after each comma': [clean.replaceAll(',', ', ')],
    'quoted decimal commas': [
      eachRow(clean, (cells) => cells.map((c) => `"${c.replace('.', ',')}"`)),
    ],
    'Fortran exponents': [clean.replace('0.125', '1.25D-01')],
    'Excel’s separator line': [`sep=;\n${clean.replaceAll(',', ';')}`],
    'an instrument’s settings': [`Rate,1e6,Gain,20\nSpan,5\n${clean}`],
    'a row of units': [clean.replace('\n', '\n(V),(V),(V),(V)\n')],
    'pandas’ numbered header': [`0,1,2,3\n${bare}`],
    'pandas’ numbered header and index': [
      `,0,1,2,3\n${eachRow(bare, (cells, row) => [row, ...cells])}`,
    ],
    'a named index and time': [
      eachRow(clean, (cells, row) => [...(row ? [row, `12:00:0${row}`] : ['n', 'Time']), ...cells]),
    ],
    'names with spaces, between spaces': [
      `Output Q  Output I  Input Q  Input I\n${eachRow(bare, (c) => c.reverse()).replaceAll(',', ' ')}`,
    ],
    'long names in another order': [
      `pa_out_imag,pa_out_real,paInImag,paInReal\n${eachRow(bare, (c) => c.reverse())}`,
    ],
    'both real parts first': [`I1,I2,Q1,Q2\n${eachRow(bare, (c) => [c[0], c[2], c[1], c[3]])}`],
    'separate files with a spare column': [
      `I,Q,remark\n${eachRow(bare, (c) => [c[0], c[1], 'ok'])}`,
      eachRow(bare, (c) => c.slice(2)),
    ],
    'separate files, the output first': [
      eachRow(clean, (c) => c.slice(2)),
      eachRow(clean, (c) => c.slice(0, 2)),
    ],
    'separate files': [
      `I,Q\n${eachRow(bare, (c) => c.slice(0, 2))}`,
      `Q,I\n${eachRow(bare, (c) => [c[3], c[2]])}`,
    ],
  }),
)('reads %s', async (_, texts) => {
  expect(await read(...texts)).toMatchObject(expected);
});

test('reads real signals', async () => {
  const real = { input: Float32Array.of(1, 0, 3, 0), output: Float32Array.of(2, 0, -4, 0) };
  expect(await read('1,2\n3,-4')).toMatchObject(real);
  expect(await read('1\n3', '2\n-4')).toMatchObject(real);
});

test.each([
  [[''], 'a.csv is empty'],
  [['only,words'], 'no rows of numbers'],
  [[clean.replace(',4,', ',,')], 'row 3, column q_in: the value is missing'],
  [[clean.replace('1.5,2', '1.5')], 'row 2, column q_out: the value is missing'],
  [[clean.replace('0.5,-0.25,1.5', ',,')], 'row 2, column i_in: the value is missing'],
  [[bare.replace('0.5', 'O.5')], 'row 1, column 1: “O.5”'],
  [[clean.replace('-3', '1e99')], '“1e99” is not a finite number'],
  [[clean.replace('0.75', '0,75')], 'row 3 has 5 cells'],
  [['I,Q\n1,2\n3,1'], 'only one signal'],
  [['1,2\n3,1', '1,2'], 'a.csv has 2 samples but b.csv has 1'],
  [[Uint8Array.of(80, 75, 3, 4, 0, 0)], 'not a text table'],
])('refuses broken file %#', async (texts, cause) => {
  await expect(read(...texts)).rejects.toThrow(cause);
});

test.each([
  [
    [clean.replace('0.5,-0.25,1.5,2', 'NaN,NaN,NaN,NaN')],
    'row 2, column i_in: the value is missing',
  ],
  [[bare.replace('0.5,-0.25,1.5,2', 'nan,inf,1.5,#DIV/0!')], 'row 1, column 1'],
  [['nan\n1\n2', 'nan\n3\n4'], 'row 1, column 1: the value is missing'],
  [[clean.replace(',4,', ',').replaceAll(',', ' ')], 'row 3 has 3 cells'],
  [['1\n\n3\n4', '1\n2\n3\n4'], /has 3 samples.*a.csv: row 2 holds no sample/],
  [[clean.replace('i_in,q_in', 'mag_in,phase_in')], 'column phase_in looks like an angle'],
  [[' \r\n\n'], 'a.csv is empty'],
])('nothing is dropped or guessed in broken file %#', async (texts, cause) => {
  await expect(read(...texts)).rejects.toThrow(cause);
});

test('says which columns it used, and which rows it skipped', async () => {
  const { sources, notes } = await read('t,y,x\n0,1,2\n1,3,5\n,,\n3,4,4');
  expect(sources).toEqual(['The input is column x of a.csv.', 'The output is column y of a.csv.']);
  expect(notes.join(' ')).toMatch(/column t was taken for an index.*row 4 holds no sample/);
});

test.each([
  ['pa_out.csv', 'pa_in.csv'],
  ['rx.csv', 'tx.csv'],
  ['train_output.csv', 'train_input.csv'],
])('%s and %s are put in order', async (second, first) => {
  const { input, notes } = await readCapture([new File(['7'], second), new File(['5'], first)]);
  expect(input[0]).toBe(5);
  expect(notes).toEqual([expect.stringContaining(`${first} was taken as the input`)]);
});

test('decimal commas are found after a long silence', async () => {
  const { output } = await read(`${'0;0\n'.repeat(400)}0,5;1,25`);
  expect(output.at(-2)).toBe(1.25);
});
