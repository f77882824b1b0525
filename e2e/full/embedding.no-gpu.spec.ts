import { readdirSync } from 'node:fs';
import { expect, test } from '../testing/course';
import { EACH_WORKLOAD, runEachWorkload, sampleImages } from '../testing/each-workload';
import { figureOn } from '../testing/figure';

const SANDBOXED = 'width="800" height="600" sandbox="allow-scripts"';

test('every workload runs by message in a sandbox, with files', async ({ page, course }) => {
  await course.show(course.tag('embed/matmul/global-reads/', SANDBOXED));
  await course.ready();
  expect(await page.evaluate(runEachWorkload, sampleImages())).toEqual(EACH_WORKLOAD);
});

test('a run reports progress and can be cancelled', async ({ course }) => {
  await course.show(course.tag('embed/matmul/global-reads/'));
  await course.ready();
  const run = course.ask({
    type: 'run',
    id: 'a',
    name: 'evolution',
    options: { generations: 1e6 },
  });
  await expect.poll(async () => (await course.heard('progress')).length).toBeGreaterThan(1);
  const [first, second] = await course.heard('progress');
  expect(first.id).toBe('a');
  expect(second.progress).toBeGreaterThan(first.progress);
  expect((await course.ask({ type: 'cancel', run: 'a' })).result).toEqual({ cancelled: true });
  expect(await run).toMatchObject({ type: 'error', code: 'cancelled' });
});

test('a bad message gets its cause and changes nothing', async ({ course }) => {
  await course.show(course.tag('embed/matmul/product/'));
  await course.ready();
  for (const [message, code, cause] of [
    [{ kernelscope: 2, type: 'play' }, 'version', 'version 1'],
    [{ type: 'dance' }, 'bad-message', '“type”'],
    [{ type: 'seek' }, 'bad-message', 'lacks its field “step”'],
    [{ type: 'seek', step: -1 }, 'bad-message', '“step” is wrong'],
    [{ type: 'play', speed: 2 }, 'bad-message', 'no field “speed”'],
    [{ type: 'set', options: [1] }, 'bad-message', '“options”'],
    [{ type: 'play', part: 'other' }, 'bad-part', 'has: product'],
    [{ type: 'set', options: { seed: 9, k: 99 } }, 'bad-option', '2 to 5'],
    [{ type: 'set', options: { size: 1 } }, 'bad-option', 'no option “size”'],
    [{ type: 'run', name: 'sort' }, 'failed', 'no workload called'],
  ] as const) {
    expect(await course.ask(message)).toMatchObject({
      type: 'error',
      code,
      message: expect.stringContaining(cause),
    });
  }
  expect((await course.ask({ type: 'describe' })).result).toMatchObject({
    options: { seed: 1, k: 4 },
    schema: { k: { min: 2, max: 5 } },
  });
});

test('only the embedding window is answered', async ({ page, course }) => {
  await course.show(`${course.tag('embed/matmul/product/')}<iframe srcdoc="sibling"></iframe>`);
  await course.ready();
  const sibling = page.frames().find((frame) => frame.url() === 'about:srcdoc')!;
  await sibling.evaluate(() => {
    parent[0].postMessage({ kernelscope: 1, id: 'x', type: 'set', options: { seed: 9 } }, '*');
  });
  await page.evaluate(() => frames[0].postMessage({ subject: 'lti.frameResize.response' }, '*'));
  expect((await course.ask({ type: 'describe' })).result.options.seed).toBe(1);
  expect(await course.heard('result')).toHaveLength(1);
  expect(await course.heard('error')).toEqual([]);
});

test('with storage blocked an exercise is graded and reported', async ({ page, course }) => {
  await page.addInitScript(() => {
    const refuse = () => {
      throw new DOMException('Blocked', 'SecurityError');
    };
    for (const name of ['localStorage', 'sessionStorage', 'indexedDB', 'caches'])
      Object.defineProperty(window, name, { get: refuse });
  });
  await course.show(course.tag('embed/matmul/global-reads/'));
  await course.ready();
  const embed = page.frameLocator('iframe');
  const prompt = await embed.getByText('A tiled kernel multiplies').innerText();
  const [side, , tile] = prompt.match(/\d+/g)!.map(Number);
  const right = String((2 * side ** 3) / tile);
  for (const answer of ['1', right]) {
    await embed.getByLabel('Your answer').fill(answer);
    await embed.getByLabel('Your answer').press('Enter');
    await expect(embed.locator('.verdict')).toBeVisible();
  }
  await expect(embed.getByText('not letting the page save')).toBeVisible();
  await expect
    .poll(() => course.heard('exercise'))
    .toMatchObject([
      { part: 'global-reads', passed: false, answer: '1' },
      { part: 'global-reads', passed: true, answer: right, solutionSeen: false },
    ]);
});

test('six embeds work, and leave focus, scroll and the network alone', async ({
  page,
  context,
  course,
}) => {
  const paths = [
    'matmul/product/',
    'work-items/guard/',
    'systolic-array/heartbeat/',
    'evolution/xor/#v=1&o.generations=50',
    'lms/learning-curve/',
    'matmul/#figure=tiles&v=1&step=3',
  ];
  const tags = paths.map((path) => course.tag(`embed/${path}`, 'width="400" height="300"'));
  await course.show(`<input autofocus><div style="height:500px"></div>${tags.join('')}`);
  for (const index of paths.keys()) await course.ready(index);
  for (const index of [0, 2, 3, 4]) {
    expect((await course.ask({ type: 'play' }, index)).result.playing).toBe(true);
  }
  const stepped = await course.ask({ type: 'step', part: 'tiles', by: 2 }, 5);
  expect(stepped.result.step).toBe(5);
  expect(await course.ask({ type: 'play' }, 5)).toMatchObject({ code: 'bad-part' });
  await expect(page.locator('input')).toBeFocused();
  expect(await page.evaluate(() => scrollY)).toBe(0);

  await page.locator('iframe').last().scrollIntoViewIfNeeded();
  await expect(page.frameLocator('iframe >> nth=5').locator('#tiles')).toBeInViewport();
  await expect(page.frameLocator('iframe >> nth=1').locator('.cm-editor')).toBeVisible();
  await expect(page.locator('input')).toBeFocused();
  expect(context.serviceWorkers()).toEqual([]);
});

test('a small frame keeps the bar in view, and reports its height', async ({ page, course }) => {
  await course.show(course.tag('embed/matmul/product/', 'width="320" height="360"'));
  await course.ready();
  const frame = page.frames()[1];
  const measured = () => frame.evaluate(() => document.documentElement.offsetHeight);
  const reported = async (type: string) => (await course.heard(type)).at(-1).height;
  const forward = frame.getByRole('button', { name: 'Step forward' });
  for (const top of [0, 10_000]) {
    await frame.evaluate((top) => scrollTo(0, top), top);
    await expect(forward).toBeInViewport({ ratio: 1 });
  }
  expect(await frame.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(320);
  const narrow = await reported('height');
  expect(Math.abs(narrow - (await measured()))).toBeLessThanOrEqual(1);

  await page.locator('iframe').evaluate((f) => Object.assign(f, { width: 1000, height: 2000 }));
  await expect.poll(() => reported('lti.frameResize')).toBeLessThan(narrow);
});

test('the tag carries the theme and controls that its author picks', async ({
  page,
  open,
  course,
}) => {
  await open('lessons/matmul/');
  const { root, button } = figureOn(page, 'product');
  await button('Copy a tag to embed this figure').click();
  await root.getByRole('radio', { name: 'Dark' }).check();
  await root.getByRole('checkbox', { name: 'Options' }).uncheck();
  const box = root.getByRole('textbox', { name: 'Copy a tag' });
  await expect(box).toHaveValue(/^<iframe [^<>]+hide=options[^<>]+><\/iframe>$/);
  await course.show(await box.inputValue());
  const embed = page.frameLocator('iframe');
  await expect(embed.getByRole('button', { name: 'Step forward' })).toBeVisible();
  await expect(embed.getByLabel('Seed')).toBeHidden();
  await expect(embed.locator('html')).toHaveCSS('color-scheme', 'dark');
});

test('the choices stay in the window though they arrive after the tag', async ({ page, open }) => {
  await open('embed/matmul/product/');
  const { root, button } = figureOn(page, 'product');
  await expect(root.locator('[data-run]:not([data-run=starting])')).toBeVisible();
  let release = () => {};
  const held = new Promise<void>((resolve) => (release = resolve));
  await page.route('**/*.js', (route) => held.then(() => route.continue()));
  await button('Copy a tag to embed this figure').click();
  await expect(root.getByRole('textbox', { name: 'Copy a tag' })).toHaveValue(/^<iframe /);
  release();
  await expect(root.getByRole('radio', { name: 'Dark' })).toBeVisible();
  await expect(page.locator(':popover-open')).toBeInViewport({ ratio: 1 });
});

for (const path of ['matmul/', 'matmul/edge-tiles/']) {
  test(`lessons/${path} gives a tag, and its links leave the frame alone`, async ({
    page,
    open,
    course,
  }) => {
    await open(`lessons/${path}`);
    const title = await page.getByRole('heading', { level: 1 }).innerText();
    await page.getByRole('button', { name: 'embed this lesson' }).click();
    await course.show(await page.getByRole('textbox', { name: 'this lesson' }).inputValue());
    await course.ready();
    const embed = page.frameLocator('iframe');
    const opened = page.waitForEvent('popup');
    await embed.locator('article a[href*="lessons/"]').first().click();
    await expect(await opened).toHaveURL(/\/lessons\//);
    await expect(embed.getByRole('heading', { level: 1 })).toHaveText(title);
  });
}

test('a figure opens in a new tab, on the page that shows it', async ({ page, course }) => {
  await course.show(course.tag('embed/matmul/edges/'));
  await course.ready();
  await course.ask({ type: 'seek', step: 3 });
  const opened = page.waitForEvent('popup');
  await page.frameLocator('iframe').getByRole('link', { name: 'Open in Kernelscope' }).click();
  const tab = await opened;
  await expect(tab).toHaveURL(/lessons\/matmul\/edge-tiles\/#/);
  await expect(figureOn(tab, 'edges').scrubber).toHaveValue('3');
});

test('an exercise opens in a new tab with its numbers and answer', async ({ page, course }) => {
  await course.show(course.tag('embed/matmul/global-reads/'));
  const embed = page.frameLocator('iframe');
  await embed.getByRole('button', { name: 'New numbers' }).click();
  await embed.getByLabel('Your answer').fill('222');
  const prompt = await embed.getByText('A tiled kernel multiplies').innerText();
  const opened = page.waitForEvent('popup');
  await embed.getByRole('link', { name: 'Open in Kernelscope' }).click();
  const { root } = figureOn(await opened, 'global-reads');
  await expect(root.getByLabel('Your answer')).toHaveValue('222');
  await expect(root).toContainText(prompt);
});

test('a linked answer gives way to the saved one on request', async ({ page, open }) => {
  await open('embed/matmul/global-reads/');
  await page.getByLabel('Your answer').fill('111');
  await page.goto('about:blank');
  await open('embed/matmul/global-reads/#v=1&seed=4&answer="222"');
  await expect(page.getByLabel('Your answer')).toHaveValue('222');
  await page.getByRole('button', { name: 'Go back to the saved answer' }).click();
  await expect(page.getByLabel('Your answer')).toHaveValue('111');
});

for (const [fragment, notice] of [
  ['figure=tiles&v=9&step=2', 'another version'],
  ['figure=tiles&v=1&step=99999', 'step is not one'],
  ['figure=tiles&v=1&step=-3', 'step is not one'],
  ['figure=global-reads&v=1&seed=1&answer={', 'could not be read'],
]) {
  test(`the link #${fragment} falls back with a notice`, async ({ page, open }) => {
    await open(`lessons/matmul/#${fragment}`);
    await expect(page.getByText(notice)).toBeVisible();
  });
}

test.describe('at 320 px', () => {
  test.use({ contextOptions: { reducedMotion: 'reduce' } });

  for (const lesson of readdirSync('build/lessons')) {
    test(`each part of ${lesson} answers its host and fits`, async ({ page, course }) => {
      await course.show(course.tag(`embed/${lesson}/`, 'width="320" height="480"'));
      await course.ready();
      const [{ parts }] = await course.heard('ready');
      expect(parts).not.toHaveLength(0);
      const frame = page.frames()[1];
      for (const { name, kind } of parts) {
        expect((await course.ask({ type: 'describe', part: name })).result).toMatchObject({ kind });
        await frame.locator(`[data-part][id="${name}"]`).scrollIntoViewIfNeeded();
        await expect(frame.locator(`[data-part][id="${name}"] [data-run=starting]`)).toHaveCount(0);
        const width = await frame.evaluate(() => document.documentElement.scrollWidth);
        expect(width, name).toBeLessThanOrEqual(320);
      }
    });
  }
});
