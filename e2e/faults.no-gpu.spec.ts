// docs/faults.md. The slower cases are in full/faults.*.spec.ts.
import {
  allowFaults,
  prefaceWorkers,
  SQUARE,
  SQUARED,
  strike,
  struckRun,
  visit,
} from './testing/faults';
import { figureOn } from './testing/figure';
import { expect, test } from './testing/fixtures';
import { run, stillPage } from './testing/script';

test.use(stillPage);

for (const [fault, gpu, reason] of [
  ['no navigator.gpu', 'undefined', 'has no WebGPU'],
  ['a null adapter', '{ requestAdapter: async () => null }', 'found no GPU'],
  ['requestAdapter throwing', '{ requestAdapter() { throw new Error(); } }', 'found no GPU'],
  [
    'requestDevice rejecting',
    '{ requestAdapter: async () => ({ limits: {}, requestDevice: () => Promise.reject(new Error()) }) }',
    'refused to start',
  ],
]) {
  test(`with ${fault}, a figure runs on the CPU and the badge says why`, async ({ page }) => {
    await page.addInitScript(`Object.defineProperty(navigator, 'gpu', { value: ${gpu} })`);
    await visit(page, 'embed/matmul/product/#v=1&step=2');
    const figure = figureOn(page, 'product');
    await expect(figure.caption).toContainText('With i = 1');
    await expect(figure.status).toHaveAttribute('data-backend', 'cpu');
    await page.getByRole('button', { name: 'Device: CPU' }).click();
    await expect(page.locator('[popover]').getByText(reason)).toBeVisible();
    expect(await run(page, 'matmul', SQUARE)).toMatchObject({ backend: 'cpu', c: SQUARED });
    await expect(run(page, 'matmul', { ...SQUARE, backend: 'webgpu' })).rejects.toThrow(
      'WebGPU was asked for',
    );
  });
}

test('a script’s run outlives its workers, with the same result', async ({ page, open }) => {
  await allowFaults(page);
  await open();
  const { history } = await struckRun(page, undefined);
  for (const fault of ['throws', 'vanishes'] as const) {
    expect(await struckRun(page, fault, { backend: 'cpu' })).toEqual({
      backend: 'cpu',
      history,
      warnings: [expect.stringContaining('started again with new workers')],
    });
  }
});

test('a figure outlives its workers, and keeps its step and options', async ({ page, open }) => {
  await allowFaults(page);
  await open('embed/evolution/xor/#v=1&step=40&o.seed=7&o.generations=1000');
  const figure = figureOn(page, 'xor');
  await expect(figure.caption).toContainText('Generation 40');
  const caption = await figure.caption.innerText();
  await strike(page, 'vanishes');
  await figure.finish();
  await expect(figure.root.getByText('started again with new workers')).toBeVisible();
  await figure.scrubber.fill('40');
  await expect(figure.caption).toHaveText(caption);
});

test('workers that never load end in a message, and Reset tries again', async ({
  page,
  open,
  consoleErrors,
}) => {
  await prefaceWorkers(page, 'throw new Error("Broken")', 3);
  await open('embed/matmul/product/');
  const figure = figureOn(page, 'product');
  await expect(figure.root.getByRole('alert')).toContainText('stopped unexpectedly');
  await figure.button('Reset').click();
  await figure.finish();
  await expect(figure.root.getByRole('alert')).toHaveCount(0);
  expect(consoleErrors.splice(0).filter((error) => !error.includes('Broken'))).toEqual([]);
});
