import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { decode } from 'fast-png';
import { setEditorText } from '../testing/editor';
import { figureOn } from '../testing/figure';
import { expect, test } from '../testing/fixtures';
import { fileAt, run, stillPage } from '../testing/script';
import { shiftedPair } from '../testing/shifted-pair';

test.use(stillPage);

const LESSON = 'lessons/registration/';
const TIFF = 'src/lib/files/testing/int16-lzw.tif';

async function show(page: Page, name: string) {
  const figure = figureOn(page, name);
  await figure.root.scrollIntoViewIfNeeded();
  await expect(figure.caption).not.toContainText('loading');
  return figure;
}

// A whole search is slow on SwiftShader, so only the reader's own images below run to the end.
test('the main figure searches', async ({ page, open, backend }) => {
  await open(`${LESSON}#figure=overlay&o.effort=0.05&step=8`);
  const overlay = figureOn(page, 'overlay');
  await expect(overlay.caption).toContainText('Generation 8,', { timeout: test.info().timeout });
  await expect(overlay.status).toHaveAttribute('data-backend', backend);
  expect(await overlay.captionNumber(/scores (\S+)\. /)).toBeGreaterThan(0);
});

test('the core path', async ({ page, open }) => {
  await open(`${LESSON}#figure=closing-in&o.generations=60`);
  const closing = figureOn(page, 'closing-in');
  await closing.finish();
  expect(await closing.captionNumber(/best is (\S+) pixels/)).toBeLessThan(2);

  const hand = await show(page, 'by-hand');
  const before = await hand.captionNumber(/^(\S+) nats/);
  const pad = hand.root.getByRole('button', { name: /^Move the image/ });
  const box = (await pad.boundingBox())!;
  await pad.hover();
  await page.mouse.down();
  await page.mouse.move(box.x + box.width * (0.5 - 14 / 176), box.y + box.height / 2);
  await page.mouse.up();
  for (const key of ['Shift+ArrowDown', ...Array(4).fill(['ArrowDown', '.']).flat()])
    await pad.press(key);
  await expect(hand.caption).toContainText('sea lies on sea');
  expect(await hand.captionNumber(/^(\S+) nats/)).toBeGreaterThan(1.2 * before);

  const scores = await show(page, 'two-scores');
  await scores.scrubber.press('End');
  for (const moving of ['A negative', 'The night', 'A copy']) {
    await scores.root.getByLabel('Moving image', { exact: true }).selectOption({ label: moving });
    await expect(scores.caption).toContainText('greatest at 0.');
    expect((await scores.captionNumber(/least at (\S+),/)) === 0).toBe(moving.includes('copy'));
  }

  const counting = await show(page, 'counting');
  for (const [label, verdict] of [
    ['Count with +=', /holds [1-7] of the 8/],
    ['Count with atomicAdd', /holds 8 of the 8/],
    ['Fold the counts', /0\.844 nats/],
  ] as const) {
    await counting.root.getByRole('combobox', { name: 'Kernel' }).selectOption({ label });
    await counting.scrubber.press('End');
    await expect(counting.caption).toContainText(verdict);
  }

  await expect((await show(page, 'stage-times')).root).toContainText('CPU, tuned');
});

test('the exercises', async ({ page, open }) => {
  await open(LESSON);
  const numeric = figureOn(page, 'shared-information');
  await numeric.root.scrollIntoViewIfNeeded();
  await expect(numeric.root).toContainText('dark on dark');
  const [total, rare] = /overlap in (\d+) places\. The counts are (\d+)/
    .exec(await numeric.root.innerText())!
    .slice(1)
    .map(Number);
  const p = (2 * rare) / total;
  await numeric.root
    .getByRole('textbox')
    .fill((Math.LN2 + p * Math.log(p) + (1 - p) * Math.log(1 - p)).toFixed(3));
  await numeric.button('Check').click();
  await expect(numeric.root).toContainText('disagree predictably');

  const kernel = figureOn(page, 'count-pairs');
  await kernel.root.scrollIntoViewIfNeeded();
  await kernel.button('Check').click();
  // The starter has two faults, and one check names both.
  await expect(kernel.root).toContainText('its update is lost');
  await expect(kernel.root).toContainText('work-item 6 reads moving at index 8');
  await setEditorText(
    kernel.root,
    readFileSync('lessons/11-registration/exercises/count-pairs/solution.wgsl', 'utf8'),
  );
  await kernel.button('Check').click();
  await expect(kernel.root).toContainText('nothing can split');

  await open(`${LESSON}convergence/`);
  const target = figureOn(page, 'fit-the-bins');
  await target.root.scrollIntoViewIfNeeded();
  await target.button('Check').click();
  await expect(target.root).toContainText('chance looks like a pattern');
  await target.root.getByRole('slider').fill('3');
  await target.button('Check').click();
  await expect(target.root).toContainText('Sixteen bins');
});

test('the graphics pipeline counts as the compute kernel does', async ({ page, open, backend }) => {
  await open(`${LESSON}graphics-pipeline/`);
  const points = figureOn(page, 'points');
  await points.finish();
  // Counts of 3, 1, 1, 1 and 3, in rows of 3, 2, 1, 3 and columns of 3, 2, 1, 3.
  await expect(points.caption).toContainText('After 18 passes in all, one cell holds 1.157 nats');

  const blending = await show(page, 'blending');
  await expect(blending.root).toContainText(
    backend === 'webgpu' ? 'Graphics pipeline' : 'CPU model',
  );
  const menu = blending.root.getByRole('combobox', { name: 'Blend in' });
  const agrees = async (cells: string) => {
    await expect(blending.caption).toContainText(`All ${cells} cells agree`);
    const drawn = await blending.captionNumber(/gives (\S+) nats/);
    expect(drawn).toBeCloseTo(await blending.captionNumber(/against (\d\.\d+)/), 2);
  };
  await agrees('256');
  expect(await blending.captionNumber(/holds (\S+) of/)).toBeGreaterThan(2048);
  await menu.selectOption({ index: 2 });
  await expect(blending.caption).toContainText(/wrong.*holds 2,048 of/);
  // This asks for a device without float32 blending.
  await menu.selectOption({ index: 1 });
  await expect(blending.caption).toContainText('40 passes');
  await agrees('256');
  await blending.root.getByRole('slider', { name: /^Turn/ }).fill('17');
  await blending.root.getByRole('slider', { name: /^Bins/ }).fill('3');
  await agrees('10,000');

  const units = await show(page, 'shader-units');
  await units.scrubber.press('End');
  await expect(units.caption).toContainText('21 ticks on separate');
});

test('the pages on convergence and cost', async ({ page, open }) => {
  for (const [name, link, verdict] of [
    ['levels', 'o.generations=20', /Generation 20: .* on \d{1,2} of the 5,120/],
    ['budget', 'o.budget=1000', /generation 125.*generation 25.*generation 5:/],
    ['islands', 'o.generations=20', /Generation 20: each island sent/],
  ] as const) {
    await open(`embed/registration/${name}/#figure=${name}&${link}`);
    await figureOn(page, name).finish();
    await expect(figureOn(page, name).caption).toContainText(verdict);
  }
  await open(`${LESSON}cost/`);
  await expect((await show(page, 'sweep')).caption).toContainText(
    'CPU, from 128 to 2,048 pixels a side, 256 times the pixels',
  );
});

test('two images of your own, after a refused file', async ({ page, open }) => {
  await open(`${LESSON}your-images/#figure=own-images&o.effort=0.05`);
  const own = await show(page, 'own-images');
  const picker = own.root.locator('[data-role=fixed] input');
  await picker.setInputFiles(shiftedPair());
  await expect(own.root).toContainText('moving.png: 221 × 257 pixels');
  await picker.setInputFiles({
    name: 'notes.png',
    mimeType: 'image/png',
    buffer: Buffer.from('text'),
  });
  await expect(own.root.getByRole('alert')).toContainText('notes.png could not be read');
  await expect(own.root).toContainText('fixed.png: 221 × 257 pixels');

  await own.button('Align').click();
  await expect(own.caption).toContainText('Done', { timeout: test.info().timeout });
  await expect(own.root).not.toContainText('doubtful');
  const saved = async (label: string) => {
    const [download] = await Promise.all([
      page.waitForEvent('download'),
      own.button(label).click(),
    ]);
    return readFileSync(await download.path());
  };
  const [a, b, tx, c, d, ty] = JSON.parse(String(await saved('Save matrix'))).matrix;
  expect(Math.hypot(110 * a + 128 * b + tx - 123, 110 * c + 128 * d + ty - 145)).toBeLessThan(1);
  expect(decode(await saved('Save aligned image'))).toMatchObject({ width: 221, height: 257 });

  const pictures = new Set();
  for (const label of ['Checkerboard', 'Swipe', 'Difference']) {
    await own.root.getByRole('combobox', { name: 'View' }).selectOption({ label });
    pictures.add(
      await own.root.locator('canvas').evaluate((canvas: HTMLCanvasElement) => canvas.toDataURL()),
    );
  }
  expect(pictures.size).toBe(3);
});

test('bands of a TIFF, on the page and from a script', async ({ page, open }) => {
  await open(`${LESSON}your-images/`);
  const own = await show(page, 'own-images');
  await own.root.locator('[data-role=fixed] input').setInputFiles(TIFF);
  await expect(own.root).toContainText(/7 bands.*the first was used.*stretched/);
  await own.root.getByLabel('Fixed band').selectOption({ label: 'Band 5' });
  await expect(own.root).not.toContainText('the first was used');

  const files = { fixed: fileAt(TIFF), moving: fileAt(TIFF), fixedBand: 2 };
  const same = await run(page, 'mutual-information', { ...files, movingBand: 2, bins: 2 });
  const other = await run(page, 'mutual-information', { ...files, movingBand: 4, bins: 2 });
  expect(same.overlap).toBeCloseTo(359 / 360, 6);
  expect(same.mi).toBeGreaterThan(other.mi + 0.2);
  await expect(run(page, 'registration', { ...files, movingBand: 8 })).rejects.toThrow('no band 8');
});
