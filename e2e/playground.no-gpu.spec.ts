import type { Page } from '@playwright/test';
import { setEditorText } from './testing/editor';
import { expect, test } from './testing/fixtures';
import { run } from './testing/script';

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
const clean = (page: Page) => page.getByText('No races, out-of-bounds accesses');
const lineWith = (page: Page, text: string) => page.locator('.cm-line', { hasText: text });
const cell = (page: Page, name: string) => page.getByRole('option', { name });

const ENDLESS = `@group(0) @binding(0) var<storage, read_write> x: array<f32>;
@compute @workgroup_size(8) fn main() {
  while (x[0] >= 0) { } // <img src=x onerror=alert(1)>
}`;

test('removing a barrier shows the race on its line, and restoring it passes', async ({
  page,
  open,
}) => {
  await open('playground/');
  await expect(clean(page)).toBeVisible();

  await lineWith(page, 'workgroupBarrier').last().click();
  await page.keyboard.press('End');
  await page.keyboard.press('Shift+Home');
  await page.keyboard.press('Backspace');
  await button(page, 'Simulate').click();
  const race = page.locator('[data-finding="race"]').first();
  await expect(race).toHaveAttribute('data-line', '19');
  await expect(race).toContainText('workgroupBarrier() must come between them');
  await expect(lineWith(page, 'part[i] += part[i + gap]')).toHaveAttribute('data-meaning', 'fault');

  await race.getByRole('button', { name: 'Replay under two schedules' }).click();
  const results = race.getByRole('status').locator('b');
  await expect(results).toHaveCount(2);
  const [one, other] = await results.allInnerTexts();
  expect(one).not.toBe(other);
  await race.getByRole('button', { name: 'Watch' }).last().click();
  await expect(async () => {
    await page.getByRole('slider', { name: 'Step' }).press('End');
    await expect(cell(page, other)).toBeVisible({ timeout: 500 });
  }).toPass();

  await page.locator('.cm-content').press('ControlOrMeta+z');
  await page.keyboard.press('ControlOrMeta+Enter');
  await expect(clean(page)).toBeVisible();
  await expect(page.locator('[data-finding]')).toHaveCount(0);
});

test('steps by barrier, shows a work-item’s variables and an output’s reads', async ({
  page,
  open,
}) => {
  await open('playground/');
  await page.getByLabel('Contents of x').selectOption('ramp');
  await button(page, 'Simulate').click();
  await expect(cell(page, 'x[15] = 16')).toBeVisible();
  const part = page.getByRole('listbox', { name: 'part' }).first().getByRole('option').first();
  for (const sum of [1, 6, 16]) {
    await button(page, 'On to the next barrier').click();
    await expect(part).toHaveAccessibleName(`part[0] = ${sum}`);
  }
  await button(page, 'Back to the previous barrier').click();
  await expect(part).toHaveAccessibleName('part[0] = 6');

  await cell(page, 'Work-item 5: at a barrier').click();
  await expect(page.getByRole('group', { name: 'Private memory of work-item 5' })).toContainText(
    /i\s*5.*gap\s*4/,
  );
  await cell(page, 'sums[1] = 0').click();
  await expect(page.getByText(/sums\[1\] is set to 100 .*x\[8–15\]/)).toBeVisible();
  await cell(page, 'x[0] = 1').hover();
  await expect(lineWith(page, 'part[i] = x[id.x]')).toHaveAttribute('data-meaning', 'read');
});

test('a mistake is named at its line, and the edit survives a reload', async ({ page, open }) => {
  await open('playground/');
  await lineWith(page, 'part[i] = x[id.x]').click();
  await page.keyboard.press('End');
  await page.keyboard.insertText(' y[0] = 1;');
  const mistake = page.getByText(/Line \d+: Nothing called y is declared here./);
  await expect(mistake).toBeVisible();
  await page.reload();
  await expect(mistake).toBeVisible();

  await page.getByLabel('Start from').selectOption('matmul/naive');
  await expect(clean(page)).toBeVisible();
  await page.getByLabel('Start from').selectOption({ index: 1 });
  await expect(lineWith(page, 'y[0]')).toBeVisible();
  await button(page, 'Restore the original').click();
  await expect(clean(page)).toBeVisible();
  await button(page, 'Bring my edits back').click();
  await expect(mistake).toBeVisible();
});

test('a kernel travels in a link, and waits to be asked', async ({ page, open }) => {
  await open('playground/');
  await setEditorText(page.locator('main'), ENDLESS);
  const copy = 'Copy a link to this kernel and its set-up';
  await button(page, copy).click();
  const link = await page.getByRole('textbox', { name: copy }).inputValue();

  await page.evaluate(() => localStorage.clear());
  await page.goto('about:blank');
  const workers: unknown[] = [];
  page.on('worker', (worker) => workers.push(worker));
  await open(link);
  await expect(page.getByText('Nothing runs until')).toBeVisible();
  await expect(lineWith(page, 'onerror')).toBeVisible();
  expect(workers).toEqual([]);
  await button(page, 'Simulate').click();
  await expect(page.locator('[data-finding="step-limit"]')).toHaveAttribute('data-line', '3');
});

test('a million events from 256 work-items can be scrubbed', async ({ page, open }) => {
  await open('playground/');
  await setEditorText(
    page.locator('main'),
    `@group(0) @binding(0) var<storage, read> x: array<f32>;
    @group(0) @binding(1) var<storage, read_write> sums: array<f32>;
    @compute @workgroup_size(256) fn main(@builtin(local_invocation_index) i: u32) {
      var sum = 0.0; for (var k = 0u; k < 1400; k++) { sum += x[(i + k) % 16]; }
      if (i == 0) { sums[0] = sum; }
    }`,
  );
  await page.getByLabel('Work-groups along x').fill('1');
  await page.getByLabel('Contents of x').selectOption('ones');
  await page.getByLabel('Length of sums').fill('1');
  await page.getByLabel('Warp width').selectOption('32');
  await button(page, 'Simulate').click();
  await expect(page.locator('[role=option][aria-setsize="256"]')).toBeAttached();
  await page.getByRole('slider', { name: 'Step' }).press('End');
  await expect(cell(page, 'sums[0] = 1400')).toBeVisible();
  await page.getByText('Costs', { exact: true }).click();
  await expect(page.getByText('358,400 / 1')).toBeVisible();
  await page.getByRole('slider', { name: 'Step' }).press('Home');
  await expect(cell(page, 'sums[0] = 0')).toBeVisible();
});

test('the script interface has a simulator backend', async ({ page, open }) => {
  await open('playground/');
  const source = `@group(0) @binding(1) var<storage, read_write> x: array<i32>;
    @compute @workgroup_size(4) fn main(@builtin(local_invocation_index) i: u32) {
      x[i] = -1;
    }`;
  const options = {
    backend: 'simulator',
    workgroups: [1, 1, 1],
    buffers: [Uint8Array.of(7), new Int32Array(3)],
  };
  expect(await run(page, 'kernel', { ...options, source })).toEqual({
    backend: 'simulator',
    ms: expect.any(Number),
    warnings: [],
    buffers: [Uint8Array.of(7), Int32Array.of(-1, -1, -1)],
    findings: [{ kind: 'out-of-bounds', line: 3, message: expect.stringContaining('index 3') }],
    coverage: { groups: 1, checked: 1 },
    output: '',
    costs: expect.objectContaining({ storeSectors: 1, work: 8, span: 2, lines: expect.any(Array) }),
  });
  await expect(
    run(page, 'kernel', { ...options, source: source.replace('-1', 'i') }),
  ).rejects.toThrow('Line 3');
});
