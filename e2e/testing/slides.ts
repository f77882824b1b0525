import { expect, type Page } from '@playwright/test';

/** Visits each slide of an open deck, with its figure loaded or its answer revealed. */
export async function eachSlide(page: Page, visit: (number: number) => Promise<void>) {
  const position = page.locator('nav span[aria-hidden]', { hasText: '/' });
  const count = Number(/\/ (\d+)/.exec((await position.textContent())!)![1]);
  for (let number = 1; number <= count; number++) {
    await expect(position).toHaveText(`${number} / ${count}`);
    if (await page.locator('[data-part]').count()) await page.locator('figure').waitFor();
    else if (await page.locator('main ol button').count()) await page.keyboard.press('PageDown');
    await visit(number);
    await page.keyboard.press('ArrowDown');
  }
  return count;
}
