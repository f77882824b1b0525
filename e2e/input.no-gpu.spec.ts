// The image formats that only a browser decodes, and what the workloads say of unusable input.
import { picture, plainPng } from './testing/files';
import { expect, test } from './testing/fixtures';
import { file, run, stillPage } from './testing/script';

test.use(stillPage);
test.beforeEach(({ open }) => open());

const named = (name: string) => file(name, picture(name));
const fixed = named('clean.png');

test('JPEG in every rotation, WebP and interlaced PNG match the clean file', async ({ page }) => {
  const shared = async (name: string, bins: number) => {
    const result = await run(page, 'mutual-information', { fixed, moving: named(name), bins });
    expect(result.overlap, name).toBe(1);
    return result.mi;
  };
  // Five bins join only the first two of the six squares, which any turn or flip would move.
  const entropy = Math.log(6) - Math.LN2 / 3;
  const turned = [1, 2, 3, 4, 5, 6, 7, 8].map((orientation) => `turned-${orientation}.jpg`);
  for (const name of [...turned, 'lossless.webp', '4-bit-interlaced.png'])
    expect(await shared(name, 5), name).toBeCloseTo(entropy, 4);
  for (const name of ['progressive.jpg', 'lossy.webp'])
    expect(await shared(name, 6), name).toBeCloseTo(Math.log(6), 4);
});

test('pixels with no data stay out of the histogram', async ({ page }) => {
  const holed = named('palette-hole.png');
  for (const pair of [
    { fixed, moving: holed },
    { fixed: holed, moving: fixed },
  ]) {
    const { mi, overlap } = await run(page, 'mutual-information', pair);
    expect(overlap).toBeCloseTo(5 / 6, 6);
    expect(mi).toBeCloseTo(Math.log(5), 4);
  }
});

test('each kind of unusable input has its own message', async ({ page }) => {
  const flat = file(
    'flat.png',
    plainPng(32, 32, () => 7),
  );
  const cut = file('cut.jpg', picture('turned-1.jpg').subarray(0, -12));
  const cases: [string, object, string][] = [
    ['registration', { fixed, moving: named('clean.heic') }, 'HEIC image, which this browser'],
    ['registration', { fixed, moving: cut }, 'cut.jpg could not be read'],
    ['registration', { fixed, moving: file('a.png', '') }, 'a.png is empty'],
    ['lms', { files: file('a.csv', '') }, 'a.csv is empty'],
    ['evolution', { data: file('a.csv', '') }, 'a.csv is empty'],
    ['matmul', { m: 1, n: 1, k: 1, a: [], b: [1] }, '“a” has 0 values'],
    ['registration', { fixed: flat, moving: fixed }, 'The fixed image is constant'],
    ['published-registration', { fixed, moving: flat }, 'The moving image is constant'],
    ['matmul', { m: 1, n: 1, k: 2, a: [1, NaN], b: [1, 1] }, 'NaN or an infinite value in row'],
    ['lms', { files: file('a.csv', '1,2\n3,NaN') }, 'row 2, column 2'],
    ['evolution', { data: file('a.csv', 'x,y\n1,2\nNaN,3') }, 'row 3, column x'],
    ['evolution', { f: NaN }, '“f” must be a number from 0 to 2, not NaN'],
    ['mutual-information', { fixed, moving: fixed, matrix: Array(6).fill(NaN) }, 'six finite'],
    ['evolution', { population: 3 }, 'three other individuals'],
    ['published-registration', { fixed, moving: fixed, population: 3 }, 'three other individuals'],
  ];
  for (const [name, options, cause] of cases)
    await expect(run(page, name, options), cause).rejects.toThrow(cause);

  const warned = async (options: object) =>
    (await run(page, 'mutual-information', { fixed, ...options })).warnings;
  expect(await warned({ moving: flat })).toEqual([expect.stringContaining('is constant')]);
  expect(await warned({ moving: fixed, matrix: [1, 0, 99, 0, 1, 0] })).toEqual([
    expect.stringContaining('do not overlap'),
  ]);
});
