import { readdirSync, readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { expect, test } from '../testing/fixtures';

const BUDGET = 280_000;

const isEditor = (script: Buffer) => script.length > 50_000 && script.includes('cm-scroller');

// Spanish is the heavier language.
for (const lesson of readdirSync('build/lessons'))
  test(`${lesson} stays within its budget of JavaScript`, async ({ page, open }) => {
    const scripts: Buffer[] = [];
    page.on('request', (request) => {
      const [path] = /_app\/.*\.js$/.exec(request.url()) ?? [];
      if (path) scripts.push(readFileSync(`build/${path}`));
    });
    await page.setViewportSize({ width: 1366, height: 768 });
    await open(`es/lessons/${lesson}/`);
    for (const part of await page.locator('[data-part=figure]').all()) {
      await part.evaluate((element) => element.scrollIntoView());
      await expect(part.locator('figure').first()).toBeAttached();
      await expect(part.locator('[data-run=starting]')).toHaveCount(0, { timeout: 30_000 });
    }
    const counted = scripts.filter((script) => !isEditor(script));
    const bytes = counted.reduce((sum, script) => sum + gzipSync(script).length, 0);
    expect(bytes).toBeGreaterThan(100_000);
    expect(bytes).toBeLessThan(BUDGET);
  });

test('an embedded figure loads nothing of a lesson’s prose, and no other figure’s styles', async ({
  page,
  open,
}) => {
  const files: string[] = [];
  page.on('request', (request) => {
    const [path] = /_app\/.*\.(js|css)$/.exec(request.url()) ?? [];
    if (path) files.push(path);
  });
  await open('embed/lms/many-runs/');
  await expect(page.locator('[data-run]:not([data-run=starting])')).toBeVisible();
  expect(files.filter((path) => path.endsWith('.css')).length).toBeLessThan(10);
  const ofProse = /KaTeX_Main|lessons\/[^"]*en\.md/;
  expect(files.filter((path) => ofProse.test(readFileSync(`build/${path}`, 'utf8')))).toEqual([]);
});
