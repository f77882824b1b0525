import { figureOn } from './testing/figure';
import { expect, test } from './testing/fixtures';

test('the home page opens on a product, and the device makes any other', async ({
  page,
  open,
  backend,
}) => {
  await open();
  const figure = figureOn(page, 'product');
  await expect(figure.caption).toContainText('With i =');
  await expect(page.getByRole('button', { name: /^Device/ })).toHaveText(
    backend === 'cpu' ? 'CPU' : 'Software GPU',
  );

  for (const k of [4, 3]) {
    await figure.root.getByRole('slider').last().fill(String(k));
    await expect(figure.scrubber).toHaveAttribute('max', String(k + 1));
    await figure.scrubber.press('End');
    await expect(figure.root.locator('.cell text')).toHaveCount(10 * k + 25);
    const cells = (await figure.root.locator('.cell text').allTextContents()).map(Number);
    const [a, b, c] = [cells.slice(0, 5 * k), cells.slice(5 * k, 10 * k), cells.slice(10 * k)];
    const expected = Array.from({ length: 25 }, (_, cell) =>
      a
        .slice(0, k)
        .reduce((sum, _, i) => sum + a[Math.floor(cell / 5) * k + i] * b[i * 5 + (cell % 5)], 0),
    );
    expect(c).toEqual(expected);
  }
});

test('the three product kernels are timed and checked', async ({ page, open }) => {
  await open('lessons/matmul/#figure=three-kernels&o.side=64');
  const figure = figureOn(page, 'three-kernels');
  await figure.finish();
  await expect(figure.caption).toContainText(/Tiles and registers: .*10⁻[⁶⁷⁸]/);
  await expect(figure.root.getByRole('definition')).toHaveText([/\d/, /\d/, /\d/]);
});

test('evolution solves XOR, and the surface moves as it does', async ({ page, open, backend }) => {
  await open('lessons/evolution/#figure=xor&step=0&o.generations=100');
  const figure = figureOn(page, 'xor');
  const surface = () =>
    figure.root
      .locator('canvas')
      .first()
      .evaluate((canvas: HTMLCanvasElement) => canvas.toDataURL());
  await expect(figure.caption).toContainText('Generation 0');
  const first = await surface();
  await figure.finish();
  await expect(figure.status).toHaveAttribute('data-backend', backend);
  await expect(figure.root.locator('.pattern')).toHaveText([
    /\+\s*0\.9/,
    /\+\s*0\.9/,
    /−\s*−0\.9/,
    /−\s*−0\.9/,
  ]);
  await expect(
    figure.root.getByRole('img', { name: /Best: from .* at 0 to .* at 100/ }),
  ).toBeVisible();
  expect(await surface()).not.toBe(first);
});

test('LMS learns a dropped capture, and keeps it when the next file is bad', async ({
  page,
  open,
  backend,
}) => {
  await open('lessons/lms/#figure=learning-curve&o.orders=1&o.reach=0&o.mu=0.5');
  const figure = figureOn(page, 'learning-curve');
  await expect(figure.root).toContainText('simulated, not measured');
  const give = (name: string, text: string) =>
    figure.root
      .locator('input[type=file]')
      .setInputFiles({ name, mimeType: 'text/csv', buffer: Buffer.from(text) });

  // The output is half the input, which a single weight fits exactly.
  const rows = Array.from({ length: 90 }, (_, n) => [Math.cos(n * n), Math.sin(n * n)]);
  await give('half.csv', rows.map(([i, q]) => [i, q, i / 2, q / 2]).join('\n'));
  await expect(figure.root).toContainText('half.csv: 90 samples');
  await figure.finish();
  await expect(figure.status).toHaveAttribute('data-backend', backend);
  expect(await figure.captionNumber(/NMSE of (\S+) dB/)).toBeLessThan(-100);

  await give('words.csv', 'not a capture');
  await expect(figure.root.getByRole('alert')).toContainText('previous data is still in use');
  await expect(figure.caption).toContainText('all 90 samples');
});

test('LMS explains a step size that diverges', async ({ page, open }) => {
  await open('lessons/lms/#figure=learning-curve&o.mu=2');
  const figure = figureOn(page, 'learning-curve');
  await expect(figure.root.getByRole('alert')).toContainText(/diverged/i);
  await expect(figure.root).not.toContainText('NaN');
});

test('registration searches on the device, and can be cancelled', async ({
  page,
  open,
  backend,
}) => {
  await open('lessons/registration/#figure=overlay&step=2&o.effort=0.05');
  const figure = figureOn(page, 'overlay');
  await expect(figure.caption).toContainText(/Generation 2, .* scores [0.]*[1-9]/);
  await expect(figure.status).toHaveAttribute('data-backend', backend);
  await figure.button('Cancel').click();
  await expect(figure.status).toHaveText('Cancelled');
  await figure.scrubber.press('Home');
  await expect(figure.caption).toContainText('as given');
  await figure.button('Reset').click();
  await expect(figure.status).toHaveAttribute('data-run', 'paused');
});
