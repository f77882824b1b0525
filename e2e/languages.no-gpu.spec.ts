import { existsSync, readFileSync } from 'node:fs';
import { languages } from '../tools/translations.js';
import { allPages, languageOf } from './testing/audit';
import { figureOn } from './testing/figure';
import { expect, test } from './testing/fixtures';

const [, ...translations] = languages();
const pages = allPages();
const htmlOf = (path: string) => readFileSync(`build/${path}index.html`, 'utf8');
const found = (html: string, pattern: RegExp) =>
  [...html.matchAll(pattern)].map(([, text]) => text);

test('every internal link and preview leads somewhere, in the language of its page', () => {
  const broken = pages.flatMap((path) => {
    const tags = htmlOf(path).match(/<a\s[^>]*>|<meta property="og:image"[^>]*>/g) ?? [];
    return tags.flatMap((tag) => {
      const url = new URL(/(?:href|content)="([^"]*)"/.exec(tag)![1], `http://site/root/${path}`);
      if (url.host !== 'site') return [];
      const target = url.pathname.replace('/root/', '');
      const isPage = pages.includes(target);
      const language = /hreflang="(\w+)"/.exec(tag)?.[1] ?? languageOf(path);
      const works = isPage
        ? languageOf(target) === language &&
          (!url.hash || htmlOf(target).includes(`id="${url.hash.slice(1)}"`))
        : !target.endsWith('/') && existsSync(`build/${target}`);
      return works ? [] : [`${path}: ${tag}`];
    });
  });
  expect(pages.length).toBeGreaterThan(100);
  expect(broken).toEqual([]);
});

test('every page has a title, a description and a preview', () => {
  const heads = ['<title>[^<]', 'name="description" content="[^"]', 'og:image" content="[^"]'];
  expect(pages.filter((path) => heads.some((head) => !RegExp(head).test(htmlOf(path))))).toEqual(
    [],
  );
});

for (const code of translations) {
  test(`${code} has every page, with the same figures, and says who translated it`, () => {
    const english = pages.filter((path) => languageOf(path) === 'en');
    const own = pages.filter((path) => languageOf(path) === code);
    expect(own.sort()).toEqual(english.map((path) => `${code}/${path}`).sort());
    for (const path of english) {
      const [one, other] = [path, `${code}/${path}`].map(htmlOf);
      const parts = /id="([^"]+)" data-part=/g;
      expect(found(other, parts), path).toEqual(found(one, parts));
      expect(other, path).toContain(`<html lang="${code}"`);
      expect(other, path).toContain('data-translated');
      expect(one, path).not.toContain('data-translated');
    }
    expect(found(htmlOf(`${code}/lessons/lms/`), /id="([^"]+)" data-part=/g)).toContain(
      'conjugate',
    );
  });
}

test('the switch keeps a place in the prose, and the choice of device', async ({ page, open }) => {
  await open('lessons/host-and-device/?backend=cpu');
  const heading = page.locator('article > h2').nth(3);
  await heading.evaluate((element) => scrollBy(0, element.getBoundingClientRect().top));
  const link = page.getByRole('link', { name: 'Español' });
  await expect(link).not.toBeInViewport();
  await page.mouse.wheel(0, -100);
  await expect(link).toBeInViewport();
  await link.click();
  await expect(page).toHaveURL(/\/es\/lessons\/host-and-device\/\?backend=cpu#/);
  await expect(page.getByText('Traducido del inglés por un modelo')).toBeAttached();
  await expect(heading).toBeInViewport();
});

test('the switch keeps a figure’s step and options, and a slide', async ({ page, open }) => {
  await open('lessons/matmul/#figure=tiles&step=3');
  await expect(figureOn(page, 'tiles').scrubber).toHaveValue('3');
  await page.getByRole('link', { name: 'Español' }).dispatchEvent('click');
  const figure = page.locator('#tiles');
  await expect(figure.getByRole('slider', { name: 'Paso', exact: true })).toHaveValue('3');
  await expect(figure).toBeInViewport();

  await open('es/slides/matmul/#slide=4');
  await page.getByRole('link', { name: 'English' }).click();
  await expect(page).toHaveURL(/gpu\/slides\/matmul\/.*#slide=4/);
});

test('workers and numbers speak Spanish on a Spanish page', async ({ page, open }) => {
  await open('es/playground/');
  const [refusal, race] = await page.evaluate(async () => {
    const run = (backend, body) =>
      window.kernelscope.run('kernel', {
        backend,
        workgroups: [1, 1, 1],
        buffers: [new Uint32Array(1)],
        source: `@group(0) @binding(0) var<storage, read_write> x: array<u32>;
          @compute @workgroup_size(2) fn main(@builtin(local_invocation_index) i: u32) { ${body} }`,
      });
    return [
      await run('cpu', 'x[0] = 4294967296;').catch((error) => error.message),
      (await run('simulator', 'x[0] = i;')).findings[0].message,
    ];
  });
  expect(refusal).toMatch(/^Línea 2: .* no cabe en/);
  expect(race).toMatch(/^Carrera en `x\[0\]`/);
});

test('a number typed in Spanish is the same number in English', async ({ page, open }) => {
  await open('es/embed/matmul/global-reads/');
  await page.getByLabel('Tu respuesta').fill('1.500,25');
  await page.getByRole('button', { name: 'Comprobar' }).click();
  await open('embed/matmul/global-reads/');
  await expect(page.getByLabel('Your answer')).toHaveValue('1,500.25');
});
