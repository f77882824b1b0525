// The sizes that docs/files.md promises, through the built site.
import { writeFileSync } from 'node:fs';
import { deflateSync } from 'node:zlib';
import { pngOf } from '../../src/lib/files/testing/png';
import { figureOn } from '../testing/figure';
import { expect, test } from '../testing/fixtures';
import { stillPage } from '../testing/script';

test.use(stillPage);

function saved(name: string, content: string | Uint8Array) {
  const path = test.info().outputPath(name);
  writeFileSync(path, content);
  return path;
}

test('a capture of five million rows is fitted from a script', async ({ page, open }) => {
  await open();
  const { samples, nmseDb, weights } = await page.evaluate(async () => {
    const rows = Array.from({ length: 1000 }, (_, n) => {
      const [i, q] = [Math.sin(n * n), Math.cos(n ** 3)].map((part) => +(part / 2).toFixed(3));
      return `${i},${q},${2 * i},${2 * q}\n`;
    });
    const files = [new File(Array(5000).fill(rows.join('')), 'long.csv')];
    return window.kernelscope.run('lms', { files, orders: 1, delays: [0, 0] });
  });
  expect(samples).toBe(5_000_000);
  expect(nmseDb).toBeLessThan(-60);
  expect(weights[0]).toBeCloseTo(2, 3);
});

test('the figures take a million samples, and a million rows', async ({ page, open }) => {
  const rows = Array.from({ length: 1e6 }, (_, n) => {
    const [i, q] = [Math.sin(n * n), Math.cos(3 * n * n)].map((part) => (part / 2).toFixed(4));
    return `${i},${q},${i},${q}`;
  });
  const path = saved('long.csv', rows.join('\r\n'));
  await open('embed/lms/learning-curve/#figure=learning-curve&o.orders=1&o.reach=1');
  const curve = figureOn(page, 'learning-curve');
  await curve.root.locator('input[type=file]').setInputFiles(path);
  await expect(curve.root).toContainText('read as 1,000,000 samples', { timeout: 120_000 });
  await curve.finish();
  expect(await curve.captionNumber(/(−\d+\.\d+) dB/)).toBeLessThan(-60);

  await open('embed/evolution/held-out/');
  const { root, button, caption } = figureOn(page, 'held-out');
  await root.locator('input[type=file]').setInputFiles(path);
  await expect(root).toContainText('has 1,000,000 rows', { timeout: 120_000 });
  await button('Train on this table').click();
  await expect(caption).toContainText('400 held-out');
});

test('photos of 100 megapixels are scaled down and measured', async ({ page, open }) => {
  // Quarters of four levels, so that the information shared is ln 4.
  const SIDE = 10_000;
  const LEVELS = [16, 80, 144, 208];
  const lines = Buffer.alloc((SIDE + 1) * SIDE);
  for (let half = 0; half < 2 * SIDE; half++) {
    const start = (half >> 1) * (SIDE + 1) + 1 + ((half % 2) * SIDE) / 2;
    lines.fill(LEVELS[(half % 2) + (half < SIDE ? 0 : 2)], start, start + SIDE / 2);
  }
  const png = saved('huge.png', pngOf(SIDE, SIDE, deflateSync(lines, { level: 1 })));
  await open('embed/registration/own-images/');
  const { root } = figureOn(page, 'own-images');
  const picker = root.locator('[data-role=fixed] input');
  await picker.evaluate((input: HTMLInputElement) =>
    input.addEventListener('input', () => Object.assign(window, { picked: input.files![0] })),
  );
  await picker.setInputFiles(png);
  await expect(root).toContainText(/10,000 × 10,000 pixels.*scaled down by 7/, {
    timeout: 120_000,
  });

  const results = await page.evaluate(
    async ({ side, levels }) => {
      const canvas = new OffscreenCanvas(side, side);
      const context = canvas.getContext('2d')!;
      levels.forEach((level, i) => {
        context.fillStyle = `rgb(${level} ${level} ${level})`;
        context.fillRect(((i % 2) * side) / 2, ((i >> 1) * side) / 2, side / 2, side / 2);
      });
      const jpeg = await canvas.convertToBlob({ type: 'image/jpeg' });

      // An uncompressed colour TIFF, which at this size has 300 MB.
      const tags = { 256: side, 257: side, 258: 16, 262: 2, 273: 128, 277: 3, 279: 3 * side ** 2 };
      const head = new DataView(new ArrayBuffer(128));
      new Uint16Array(head.buffer).set([0x4949, 42, 22, 0, 0, 0, 0, 0, 8, 8, 8, 7]);
      Object.entries(tags).forEach(([tag, value], i) => {
        const [type, count] = tag === '258' ? [3, 3] : [4, 1];
        head.setUint32(24 + 12 * i, +tag + (type << 16), true);
        head.setUint32(28 + 12 * i, count, true);
        head.setUint32(32 + 12 * i, value, true);
      });
      const pixels = new Uint8Array(3 * side ** 2);
      for (let half = 0; half < 2 * side; half++)
        pixels.fill(
          levels[(half % 2) + (half < side ? 0 : 2)],
          1.5 * side * half,
          1.5 * side * (half + 1),
        );
      const tiff = new Blob([head, pixels]);

      const fixed = (window as unknown as { picked: File }).picked;
      const results = [];
      for (const moving of [jpeg, tiff])
        results.push(
          await window.kernelscope.run('mutual-information', { fixed, moving, bins: 4 }),
        );
      return results;
    },
    { side: SIDE, levels: LEVELS },
  );
  for (const { mi, overlap, warnings } of results) {
    expect(mi).toBeCloseTo(Math.log(4), 2);
    expect(overlap).toBe(1);
    expect(warnings).toEqual(Array(2).fill(expect.stringContaining('scaled down by 3')));
  }
});

test('matrices of 4096² are multiplied', async ({ page, open }) => {
  await open();
  const worst = await page.evaluate(async () => {
    const n = 4096;
    // Small whole numbers keep every sum exact, so C·v must equal A·(B·v).
    const filled = (step: number) =>
      new Float32Array(n * n).map((_, i) => (((i * step) % 8191) % 7) - 3);
    const [a, b] = [filled(31), filled(57)];
    const { c } = await window.kernelscope.run('matmul', { m: n, n, k: n, a, b });
    const times = (matrix: Float32Array, vector: number[]) =>
      vector.map((_, row) =>
        vector.reduce((sum, value, i) => sum + value * matrix[row * n + i], 0),
      );
    const v = Array.from({ length: n }, (_, i) => 1 + (i % 13));
    const expected = times(a, times(b, v));
    return Math.max(...times(c, v).map((value, i) => Math.abs(value - expected[i])));
  });
  expect(worst).toBe(0);
});
