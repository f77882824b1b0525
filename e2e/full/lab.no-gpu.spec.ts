// The playground as a lab: whole jobs, the reader's data, comparisons and embeds.
import type { Page } from '@playwright/test';
import { decode, encode } from 'fast-png';
import { readFileSync } from 'node:fs';
import { auditAsItIs } from '../testing/audit';
import { setEditorText } from '../testing/editor';
import { expect, test } from '../testing/fixtures';

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
const cell = (page: Page, name: string) => page.getByRole('option', { name, exact: true });
const stage = (page: Page) => page.locator('[aria-current=step]');

async function startFrom(page: Page, id: string) {
  await page.getByLabel('Start from').selectOption(id);
  await expect(page.locator('[data-verdict]')).toHaveAttribute('data-verdict', 'clean');
}

test('a scan is stepped across its three launches, and embedded at a step', async ({
  page,
  open,
}) => {
  await open('playground/');
  await startFrom(page, 'lab/scan');
  await page.getByLabel('Contents of x').selectOption('ramp');
  await button(page, 'Simulate').click();
  await cell(page, 'x[11] = 12').click();
  await button(page, 'Run to its next write').click();
  await expect(cell(page, 'x[11] = 42')).toBeVisible();
  await expect(stage(page)).toContainText('scanGroups');

  await page.locator('.cm-lineNumbers').getByText('26', { exact: true }).click();
  await button(page, 'On to the next breakpoint').click();
  await expect(stage(page)).toContainText('scanTotals');
  await expect(cell(page, 'totals[1] = 36')).toBeVisible();
  await button(page, 'Play').click();
  await expect(cell(page, 'totals[2] = 78')).toBeVisible();
  await expect(button(page, 'Play')).toBeVisible();
  await button(page, 'On to the next breakpoint').click();
  await expect(page.getByText('No later recorded step runs')).toBeVisible();

  await button(page, 'Embed this trace').click();
  await page.getByRole('checkbox', { name: 'Code' }).uncheck();
  const tag = page.getByRole('textbox', { name: 'Embed this trace' });
  await expect(tag).toHaveValue(/code=false/);
  const address = /src="([^"]*)"/.exec(await tag.inputValue())![1].replaceAll('&#38;', '&');
  await page.keyboard.press('Escape');

  await page.getByRole('button', { name: /addTotals/ }).click();
  await button(page, 'Step back').click();
  await expect(stage(page)).toContainText('scanTotals');
  await page.getByRole('slider', { name: 'Step' }).press('End');
  await expect(cell(page, 'x[11] = 78')).toBeVisible();

  await open(address);
  await expect(stage(page)).toContainText('scanTotals');
  await expect(cell(page, 'totals[2] = 78')).toBeVisible();
  await expect(page.getByText('workgroupBarrier')).toHaveCount(0);
  await open(await page.getByRole('link', { name: /Open/ }).evaluate((link) => link.href));
  await expect(page.getByLabel('Contents of x')).toHaveValue('ramp');
});

const BLUR = `#include <cuda_runtime.h>
__global__ void blur(const unsigned char *in, unsigned char *out, int width, int height) {
  int col = blockIdx.x * blockDim.x + threadIdx.x;
  int row = blockIdx.y * blockDim.y + threadIdx.y;
  if (col >= width || row >= height) return;
  for (int c = 0; c < 3; c++) {
    int sum = 0, count = 0;
    for (int y = max(row - 1, 0); y <= min(row + 1, height - 1); y++)
      for (int x = max(col - 1, 0); x <= min(col + 1, width - 1); x++, count++)
        sum += in[(y * width + x) * 3 + c];
    out[(row * width + col) * 3 + c] = sum / count;
  }
}`;

test('a photo is blurred by a pasted CUDA kernel, and downloaded', async ({ page, open }) => {
  const [width, height] = [75, 50];
  const data = Uint8Array.from({ length: 3 * width * height }, (_, i) => (i * i) % 251);
  await open('playground/');
  await setEditorText(page.locator('main'), BLUR);
  await page.getByLabel('Contents of in').selectOption('file');
  const buffer = Buffer.from(encode({ width, height, channels: 3, data }));
  await page
    .locator('input[type=file]')
    .setInputFiles({ name: 'cat.png', mimeType: 'image/png', buffer });
  await expect(page.getByLabel('Sizes')).toHaveValue('width = 75, height = 50');

  // The file outlasts a reload and a change of language.
  await open('es/playground/');
  await expect(page.getByText('75 × 50 píxeles')).toHaveCount(2);
  await open('playground/');
  await button(page, 'Run and time').click();
  await expect(page.locator('[data-device-result]')).toContainText('All 11,250 output cells');
  await expect(page.locator('[data-device-result]')).not.toHaveAttribute('data-meaning');
  await button(page, 'Results').click();
  const download = page.waitForEvent('download');
  await button(page, 'Download out as .png').click();
  const blurred = decode(readFileSync(await (await download).path()));

  const near = (at: number, count: number) =>
    [at - 1, at, at + 1].filter((n) => n >= 0 && n < count);
  const expected = [...data].map((_, i) => {
    const [x, y] = [Math.floor(i / 3) % width, Math.floor(i / 3 / width)];
    const around = near(y, height).flatMap((row) =>
      near(x, width).map((column) => data[3 * (row * width + column) + (i % 3)]),
    );
    return Math.floor(around.reduce((sum, level) => sum + level) / around.length);
  });
  expect([blurred.width, blurred.height, [...blurred.data]]).toEqual([width, height, expected]);
});

test('two transposes are compared, and a wrong one is called wrong', async ({ page, open }) => {
  await page.setViewportSize({ width: 1366, height: 768 });
  await open('playground/');
  await startFrom(page, 'lab/naive-transpose');
  await button(page, 'Compare').click();
  await button(page, 'Pin this version').click();
  await page.getByLabel('Start from').selectOption('lab/tiled-transpose');
  await button(page, 'Run and time').click();
  await expect(page.locator('[data-pinned-results]')).toContainText('all 1,024 output cells agree');
  // A warp's row is 4 sectors and its column 32, and there are 32 of each.
  const row = (name: string) => page.getByRole('row', { name }).getByRole('cell');
  await expect(row('Sectors of global memory')).toHaveText(['1,152', '256', '× 0.22']);
  await expect(row('out[x * n + y + j]').first()).toHaveText('1,152');
  await expect(row('GB/s').first()).toHaveText(/\d/);
  await button(page, 'Time it as the size doubles').click();
  await expect(page.getByRole('img', { name: /This one.*Pinned/ })).toBeVisible();
  await button(page, 'Stop').click();

  await page.reload();
  await page.evaluate(() => scrollTo(0, 0));
  const map = (name: string) => page.getByRole('application', { name: `Map of ${name}` });
  await page.getByRole('slider', { name: 'Step' }).press('End');
  for (const name of ['in', 'out', 'tile']) await expect(map(name)).toBeInViewport({ ratio: 1 });
  await map('out').press('ArrowRight');
  await map('out').press('ArrowRight');
  await expect(page.getByText(/out\[1\] is set to 33 /)).toBeVisible();

  await page.getByLabel('The same as').selectOption('pinned');
  await button(page, 'Simulate').click();
  await expect(page.locator('[data-expected]')).toHaveAttribute('data-expected', 'right');
  const source = readFileSync('kernels/lab/transpose.cu', 'utf8');
  await setEditorText(page.locator('main'), source.replace('tile[tx][j]', 'tile[j][tx]'));
  await button(page, 'Simulate').click();
  await expect(page.locator('[data-expected=wrong]')).toContainText(
    'out[1], which should be 33 and is 2',
  );
});

test('the site’s header never covers the buttons of the results', async ({ page, open }) => {
  await open('playground/');
  await startFrom(page, 'lab/scan');
  await page.evaluate(() => scrollTo(0, 400));
  await expect(page.getByRole('banner')).not.toBeInViewport({ ratio: 0.1 });
  await page.evaluate(() => scrollBy(0, -80));
  await expect(page.getByRole('banner')).toBeInViewport({ ratio: 1 });
  const header = (await page.getByRole('banner').boundingBox())!;
  const embed = (await button(page, 'Embed this trace').boundingBox())!;
  expect(embed.y).toBeGreaterThanOrEqual(header.y + header.height);
});

test('a work-item of a large group is picked by pointer and by keys', async ({ page, open }) => {
  await open('playground/');
  await setEditorText(
    page.locator('main'),
    `@group(0) @binding(0) var<storage, read_write> y: u32;
    @compute @workgroup_size(16, 16)
    fn main(@builtin(local_invocation_index) i: u32) { if (i == 1) { y = i; } }`,
  );
  await button(page, 'Simulate').click();
  const dots = page.locator('.dots[role=listbox]');
  const pitch = (await dots.boundingBox())!.width / 16;
  await dots.click({ position: { x: 3.5 * pitch, y: 2.5 * pitch } });
  await expect(page.getByText('Private memory of work-item 35 ')).toBeVisible();
  await dots.press('ArrowDown');
  await expect(dots.getByRole('option', { selected: true })).toHaveAccessibleName(/\b51\b/);
  await auditAsItIs(page);
});

test('a pasted shader has its entry points, members and overrides by name', async ({
  page,
  open,
}) => {
  await open('playground/');
  await setEditorText(
    page.locator('main'),
    `struct Line { slope: f32, start: u32 }
    override STEP: u32;
    @group(1) @binding(0) var<uniform> line: Line;
    @group(0) @binding(0) var<storage, read_write> y: array<f32>;
    @compute @workgroup_size(8) fn clear(@builtin(global_invocation_id) id: vec3u) { y[id.x] = 0; }
    @compute @workgroup_size(8) fn draw(@builtin(global_invocation_id) id: vec3u) {
      y[id.x] = f32(line.start) + line.slope * f32(STEP * id.x);
    }`,
  );
  await page.getByLabel('Kernel', { exact: true }).selectOption('draw');
  await page.getByLabel('Value of STEP').fill('2');
  await page.getByLabel('Value of line.start').fill('100000');
  await page.getByLabel('Value of line.slope').fill('0,25');
  await button(page, 'Simulate').click();
  await page.getByRole('slider', { name: 'Step' }).press('End');
  const shown = page.getByRole('listbox', { name: 'y' }).locator('span');
  await expect(shown.nth(3)).toHaveText('100001.5');
  expect(new Set(await shown.allInnerTexts()).size).toBe(8);
});
