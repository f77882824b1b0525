// What twelve live figures cost a course page once its reader has scrolled past them.
import { execFileSync } from 'node:child_process';
import { figure, under } from '../report.mjs';
import { launch } from '../site.mjs';

const FIGURES = [
  'host-and-device/host-program',
  'host-and-device/plate',
  'host-and-device/round-trips',
  'matmul/product',
  'matmul/three-kernels',
  'evolution/xor',
  'evolution/genome',
  'lms/cancel-noise',
  'lms/many-runs',
  'lms/learning-curve',
  'registration/overlay',
  'registration/closing-in',
];
const WATCH_MS = 1500;
const IDLE_MS = 30_000;

/** The resident memory of the browser's largest renderer, which holds every frame and worker. */
async function rendererMegabytes(browser) {
  const session = await browser.newBrowserCDPSession();
  const { processInfo } = await session.send('SystemInfo.getProcessInfo');
  const ids = processInfo.filter(({ type }) => type === 'renderer').map(({ id }) => id);
  const sizes = execFileSync('ps', ['-o', 'rss=', '-p', ids.join()], { encoding: 'utf8' });
  return (Math.max(...sizes.trim().split(/\s+/)) * 1024) / 1e6;
}

export async function* embeds({ origin }) {
  // A browser of its own has no other page's memory in it.
  const browser = await launch('');
  try {
    const page = await browser.newPage({ viewport: { width: 1366, height: 768 } });
    const tags = FIGURES.map(
      (path) =>
        `<iframe src="${origin}/site/embed/${path}/?backend=cpu" width="100%" height="700" loading="lazy"></iframe>`,
    );
    await page.goto(`${origin}/site/404.html`);
    const empty = await rendererMegabytes(browser);
    await page.setContent(`${tags.join('')}<div style="height: 300vh"></div>`);
    for (const frame of await page.locator('iframe').all()) {
      await frame.scrollIntoViewIfNeeded();
      await frame.contentFrame().locator('[data-run]:not([data-run=starting])').waitFor();
      await page.waitForTimeout(WATCH_MS);
    }
    await page.evaluate(() => scrollTo(0, document.body.scrollHeight));
    const [workers, memory] = [page.workers().length, await rendererMegabytes(browser)];
    await page.waitForTimeout(IDLE_MS);
    const work = `Twelve embeds, ${IDLE_MS / 1000} s after scrolling past`;
    yield under(`${work}: workers`, [page.workers().length], 0, 'workers', `${workers} at first`);
    const note = `${figure(memory - empty)} MB at first; the empty page has ${figure(empty)} MB`;
    const total = await rendererMegabytes(browser);
    const added = total - empty;
    yield under(`${work}: resident memory added to an empty page’s`, [added], 250, 'MB', note);
    yield under(`${work}: resident memory in all`, [total], 250, 'MB');
  } finally {
    await browser.close();
  }
}
