import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { strFromU8, unzipSync } from 'fflate';
import { figureOn } from '../testing/figure';
import { expect, test } from '../testing/fixtures';
import { run, stillPage } from '../testing/script';

test.use(stillPage);

async function visit(page: Page, name: string) {
  const figure = figureOn(page, name);
  await figure.root.scrollIntoViewIfNeeded();
  await expect(figure.caption).toBeVisible();
  const matrix = (meaning: string) => figure.root.locator(`[data-matrix="${meaning}"] .cell text`);
  return { ...figure, matrix, toEnd: () => figure.scrubber.press('End') };
}

test('the lesson builds the array, breaks it, and keeps it fed', async ({ page, open }) => {
  await open('lessons/systolic-array/');
  for (const [name, ending] of [
    ['heartbeat', 'Done in 10 cycles'],
    ['pipeline', '16 cycles taking one input at a time, and 8 as a pipeline'],
    ['one-cell', '19 + 3 × 1 = 22'],
    ['two-by-two', 'all four sums are right'],
    ['no-skew', '2 sums are wrong'],
    ['any-size', 'Done in 13 cycles'],
    ['space-time', 'cycle 53, and pipelined in cycle 29'],
  ]) {
    const figure = await visit(page, name);
    await figure.toEnd();
    await expect(figure.caption).toContainText(ending);
  }

  const wave = await visit(page, 'any-size');
  await wave.root.getByText('Use your own numbers').click();
  await wave.root.getByLabel('Matrix A').fill('1 2 3\n4 5 12345');
  await wave.root.getByLabel('Matrix B').fill('1\n1\n1');
  await wave.button('Multiply these').click();
  await expect(wave.scrubber).toHaveValue('0');
  await wave.toEnd();
  await expect(wave.caption).toContainText('4 cycles: 1 to reach the far corner and 3 to add');
  await expect(wave.matrix('result')).toHaveText(['6', '12,354']);

  const machine = await visit(page, 'machine');
  await expect(machine.caption).toContainText('nothing is stalled');
  await machine.scrubber.fill('13');
  await expect(machine.caption).toContainText('channel is full');
  await machine.root.getByLabel('Loader: words a cycle').press('Home');
  await machine.scrubber.fill('10');
  await expect(machine.caption).toContainText('was empty');
  await machine.root.getByLabel('Loader: words a cycle').press('End');
  await machine.root.getByLabel('Design').selectOption({ label: 'Pipelined' });
  await machine.root.getByLabel('Writer: words a cycle').press('Home');
  await machine.scrubber.fill('17');
  await expect(machine.caption).toContainText('a finished sum cannot leave');

  await machine.root.getByText('Use your own numbers').click();
  await machine.root.getByLabel('Matrix A').fill('1 2 3\n4 5 6');
  await machine.root.getByLabel('Matrix B').fill('1\n0.5');
  await machine.button('Multiply these').click();
  await expect(machine.root.getByRole('alert')).toContainText('A has 3 and B has 2');
  await machine.root.getByLabel('Matrix B').fill('[1; 0.5; 2]');
  await machine.button('Multiply these').click();
  await machine.toEnd();
  await expect(machine.matrix('result')).toHaveText(['8', '18.5']);
});

test('the array downloads as Verilog', async ({ page, open }) => {
  await open('lessons/systolic-array/verilog/#figure=verilog&o.size=5');
  const figure = await visit(page, 'verilog');
  const download = page.waitForEvent('download');
  await figure.root.getByRole('button', { name: /^Download the/ }).click();
  const files = unzipSync(readFileSync(await (await download).path()));
  expect(strFromU8(files['systolic_array.v'])).toContain('parameter N = 5');
  expect(strFromU8(files['systolic_bench.v'])).toContain('check(4, 4);');
});

test('the script interface runs every design', async ({ page, open }) => {
  await open('embed/systolic-array/compare/');
  const product = {
    m: 2,
    n: 2,
    k: 2,
    a: Float32Array.of(1, 2, 3, 4),
    b: Float32Array.of(5, 6, 7, 8),
  };
  for (const design of ['blocking', 'pipelined', 'weight-stationary', 'hexagonal']) {
    const { c, computeCycles } = await run(page, 'systolic', { ...product, size: 2, design });
    expect([...c, computeCycles]).toEqual([19, 22, 43, 50, 4]);
  }
});
