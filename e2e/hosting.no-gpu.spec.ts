import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import type { Page } from '@playwright/test';
import { figureOn } from './testing/figure';
import { expect, test } from './testing/fixtures';

for (const file of ['', 'index.html']) {
  test(`the site works under a sub-path, at addresses ending in "/${file}"`, async ({
    page,
    open,
  }) => {
    await open(`lessons/matmul/${file}`);
    await expect(figureOn(page, 'product').caption).toContainText('With i =');
    await page.reload();
    await page
      .getByRole('article')
      .getByRole('link', { name: 'How exact is the product?' })
      .click();
    await expect(page).toHaveTitle(/How exact/);

    await open(file);
    await page.getByRole('link', { name: 'Start the first lesson' }).click();
    await expect(page).toHaveURL(/\/courses\/gpu\/lessons\/[\w-]+\/$/);
    await expect(page.getByRole('article')).toContainText(/Lesson \d/);
  });
}

test('the home page needs under 90 kB of gzipped JavaScript before its figure', () => {
  const scripts = new Set(readFileSync('build/index.html', 'utf8').match(/_app\/[\w./-]+\.js/g));
  const bytes = [...scripts].reduce(
    (sum, path) => sum + gzipSync(readFileSync(`build/${path}`)).length,
    0,
  );
  expect(bytes).toBeGreaterThan(10_000);
  expect(bytes).toBeLessThan(90_000);
});

test.describe('a lesson’s text', () => {
  const PHRASE = '2,147,483,648 reads';
  const expectWhole = async (page: Page) => {
    await expect(page.getByRole('article')).toContainText(PHRASE);
    await expect(page.locator('.katex-display').first()).toBeVisible();
    await expect(figureOn(page, 'product').caption).toContainText('With i =');
  };

  test('comes once, in the HTML, unless a link within the site leads to it', async ({
    page,
    open,
  }) => {
    const scripts: string[] = [];
    page.on('request', (request) => {
      const [path] = /_app\/.*\.js$/.exec(request.url()) ?? [];
      if (path) scripts.push(readFileSync(`build/${path}`, 'utf8'));
    });
    const withText = () => scripts.filter((script) => script.includes('katex-display')).length;
    await open('lessons/matmul/');
    await expectWhole(page);
    expect(withText()).toBe(0);

    await page.getByRole('link', { name: 'Lessons', exact: true }).first().click();
    await page.locator('#lessons a[href$="lessons/matmul/"]').click();
    await expectWhole(page);
    expect(withText()).toBe(1);
  });

  test('is fetched if something changed the HTML before the page was live', async ({
    page,
    open,
  }) => {
    await page.route('**/lessons/matmul/?*', async (route) => {
      const html = await (await route.fetch()).text();
      const body = html.replace(/(<article[^>]*>).*<\/article>/s, '$1</article>');
      await route.fulfill({ contentType: 'text/html', body });
    });
    await open('lessons/matmul/');
    await expectWhole(page);
  });
});

test.describe('without JavaScript', () => {
  test.use({ javaScriptEnabled: false });

  test('a lesson still has its prose, equations, numbers and description', async ({ page }) => {
    await page.goto('lessons/matmul/');
    await expect(page.getByRole('article')).toContainText('2,147,483,648 reads');
    await expect(page.locator('.katex-display')).toBeVisible();
    await expect(page.locator('meta[name=description]')).toHaveAttribute('content', /work-item/);
  });
});
