import { expect, test } from './testing/fixtures';

test('a plot far off screen gives up its pixels, and has them again for the reader or the printer', async ({
  page,
  open,
}) => {
  await page.clock.install();
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await open('lessons/lms/#many-runs');
  const figure = page.locator('#many-runs');
  const canvas = figure.locator('canvas');
  await expect(figure.locator('[data-run=paused]')).toBeVisible();
  await page.evaluate(() => document.fonts.ready);
  const picture = () => canvas.evaluate((element: HTMLCanvasElement) => element.toDataURL());
  const width = () => canvas.evaluate((element: HTMLCanvasElement) => element.width);
  const leave = async () => {
    await page.evaluate(() => scrollTo(0, 0));
    await expect.poll(() => page.clock.fastForward(6000).then(width)).toBe(0);
  };
  const [before, box] = [await picture(), await figure.boundingBox()];

  await leave();
  expect((await figure.boundingBox())!.height).toBe(box!.height);
  const printed = await canvas.evaluate((element: HTMLCanvasElement) => {
    dispatchEvent(new Event('beforeprint'));
    return element.toDataURL();
  });
  expect(printed).toBe(before);

  await leave();
  await figure.scrollIntoViewIfNeeded();
  await expect.poll(picture).toBe(before);
});
