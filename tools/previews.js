// Redraws public/previews/ from the built site: each lesson's first figure, as chat programs show it.
import { mkdirSync, readdirSync } from 'node:fs';
import { createServer } from 'node:http';
import { chromium } from '@playwright/test';
import sirv from 'sirv';
import { findChromium } from './chromium.js';

const [WIDTH, HEIGHT, MARGIN] = [1200, 630, 36];
const PLAY_MS = 3500;

const server = createServer(sirv('build')).listen(0, '127.0.0.1');
const browser = await chromium.launch({ executablePath: findChromium() });
const pages = readdirSync('build/lessons').map((slug) => [slug, `lessons/${slug}/`]);
mkdirSync('public/previews', { recursive: true });

for (const [name, path] of [['site', ''], ...pages]) {
  const page = await browser.newPage({
    viewport: { width: 1000, height: 1000 },
    deviceScaleFactor: 2,
    serviceWorkers: 'block',
  });
  await page.goto(`http://127.0.0.1:${server.address().port}/${path}`);
  const stage = page.locator('[data-part] .stage').first();
  await stage.scrollIntoViewIfNeeded();
  await page.waitForTimeout(PLAY_MS);
  const picture = (await stage.screenshot()).toString('base64');
  await page.setViewportSize({ width: WIDTH, height: HEIGHT });
  await page.setContent(`<body style="margin:0;background:#fff">
    <img src="data:image/png;base64,${picture}" style="display:block;box-sizing:border-box;
      width:100vw;height:100vh;padding:${MARGIN}px;object-fit:contain">`);
  await page.screenshot({ path: `public/previews/${name}.jpg`, quality: 80, scale: 'css' });
  await page.close();
}
await browser.close();
server.close();
