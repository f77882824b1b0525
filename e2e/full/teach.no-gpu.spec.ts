import { readdirSync, readFileSync } from 'node:fs';
import Papa from 'papaparse';
import { setEditorText } from '../testing/editor';
import { figureOn } from '../testing/figure';
import { expect, test } from '../testing/fixtures';

const slugs = readdirSync('lessons').flatMap((name) => /^\d+-(.+)/.exec(name)?.[1] ?? []);
const guard = readFileSync('lessons/01-work-items/exercises/guard/solution.wgsl', 'utf8');

test('the builder leads from the home page to a running embed', async ({ page, open }) => {
  await open();
  await page.getByRole('link', { name: 'Teach', exact: true }).click();
  await page
    .getByRole('combobox', { name: 'Lesson', exact: true })
    .selectOption('The matrix product');
  await page.getByLabel('What to show').selectOption('figure/tiles');
  const preview = page.frameLocator('iframe');
  const tag = page.getByLabel('The tag');
  await expect(tag).toHaveValue(/matmul\/tiles\/#.*o\.tile=2/);
  await preview.getByLabel(/tile/i).and(preview.locator('input, select')).press('End');
  await expect(tag).toHaveValue(/o\.tile=4/);
  await page.getByLabel('Dark', { exact: true }).check();
  await page.getByLabel('Options', { exact: true }).uncheck();
  await expect(preview.locator('html')).toHaveAttribute('data-theme', 'dark');
  await expect(preview.locator('[data-control=options]').first()).toBeAttached();
  await expect(preview.locator('[data-control=options]:visible')).toHaveCount(0);
  await expect(tag).toHaveValue(/theme=dark&#38;hide=options#.*o\.tile=4/);

  await page.setContent(await tag.inputValue());
  await preview.getByRole('button', { name: 'Play', exact: true }).click();
  await expect(preview.getByRole('slider', { name: 'Step', exact: true })).not.toHaveValue('0');
});

test('every lesson has notes and answers', async ({ page, open }) => {
  for (const slug of slugs) {
    await open(`teach/${slug}/`);
    await expect(page.getByRole('heading', { level: 2 })).toHaveText([
      'Aims',
      'Prerequisites',
      /A plan for/,
      'Common misconceptions',
      'Answers to the exercises',
    ]);
    expect(await page.getByRole('heading', { level: 3 }).count()).toBeGreaterThan(1);
  }
});

test('a lesson prints every figure, and no controls', async ({ page, open }) => {
  await page.addInitScript(() => (window.print = () => (document.body.dataset.printed = '')));
  await open('lessons/lms/');
  expect(await page.locator('[data-part] > .waiting').count()).toBeGreaterThan(2);
  await page.keyboard.press('Control+p');
  await page.locator('body[data-printed]').waitFor();
  await page.emulateMedia({ media: 'print' });
  expect(await page.evaluate(() => scrollY)).toBe(0);
  await expect(page.locator('[data-part] > .waiting')).toHaveCount(0);
  await expect(page.locator('figure')).toHaveCount(
    await page.locator('[data-part=figure]').count(),
  );
  await expect(figureOn(page, 'many-runs').scrubber).toHaveCount(0);
  await expect(
    page.locator('[data-part] :is(button, select, input[type=range]):visible'),
  ).toHaveCount(0);
  await expect(page.getByRole('navigation')).toHaveCount(0);
  const blank = await page
    .locator('canvas')
    .evaluateAll((all: HTMLCanvasElement[]) =>
      all.map((c) => !c.getContext('2d')!.getImageData(0, 0, c.width, c.height).data.some(Boolean)),
    );
  expect(blank.length).toBeGreaterThan(3);
  expect(blank).not.toContain(true);
});

test('homework is set, answered and graded, as on plain http', async ({ page, open }) => {
  await page.addInitScript(() => {
    Reflect.deleteProperty(Navigator.prototype, 'clipboard');
    Reflect.deleteProperty(Crypto.prototype, 'subtle');
  });
  await open('teach/homework/');
  await expect(page.getByText('cannot keep answers secret')).toBeVisible();
  for (const id of ['work-items/guard', 'systolic-array/count-cycles'])
    await page.locator(`input[value="${id}"]`).check();
  await page.getByRole('button', { name: 'Copy the link' }).click();
  await expect(page.getByText('Select this text')).toBeVisible();
  const link = await page.getByLabel('The link for your students').inputValue();

  await open(link);
  const cycles = figureOn(page, 'systolic-array/count-cycles');
  const kernel = figureOn(page, 'work-items/guard');
  const handIn = () => page.getByLabel('Your hand-in').inputValue();
  /** Starts as a student, and works their answer out from their own numbers. */
  async function start(id: string) {
    await page.getByLabel('Your student id').fill(id);
    await page.getByRole('button', { name: 'Start', exact: true }).click();
    await expect(page.getByText(`${id} has answered`)).toBeVisible();
    const numbers = (await cycles.root.locator('.title + p').innerText())
      .match(/\d+/g)!
      .map(Number);
    return String(Math.max(...numbers) + 2 * (numbers[0] - 1));
  }

  const anas = await start('Añá 1');
  await expect(page.getByRole('button', { name: /Hint|solution|New numbers/ })).toHaveCount(0);
  await cycles.root.getByLabel('Your answer').fill(anas);
  await setEditorText(kernel.root, guard);
  const saving = page.waitForEvent('download');
  await page.getByRole('button', { name: 'Download the file' }).click();
  const ana = readFileSync(await (await saving).path());

  await page.getByRole('button', { name: 'Leave my answers here' }).click();
  expect(await start('=bo')).not.toBe(anas);
  await cycles.root.getByLabel('Your answer').fill(anas);
  await setEditorText(
    kernel.root,
    guard.replace(/\}\s*$/, 'loop { if (id.x > 99999) { break; } } }'),
  );
  const bo = await handIn();

  await page.reload();
  expect(await start('AÑÁ 1')).toBe(anas);
  await expect(cycles.root.getByLabel('Your answer')).toHaveValue(anas);
  const again = await handIn();

  await open('teach/homework/');
  await expect(page.getByLabel('The link for your students')).toHaveValue(link);
  await page.locator('input[value="matmul/global-reads"]').check();
  await open(await page.getByLabel('The link for your students').inputValue());
  await page.getByLabel('Your student id').fill('cy');
  await page.keyboard.press('Enter');
  const foreign = await handIn();

  await open('teach/homework/');
  await page.getByLabel('The assignment’s link').fill(link);
  await page
    .locator('input[type=file]')
    .last()
    .setInputFiles([
      { name: 'photo.png', mimeType: 'image/png', buffer: Buffer.from([137, 80, 78, 71, 0, 255]) },
      { name: 'ana.txt', mimeType: 'text/plain', buffer: ana },
    ]);
  const mailed = bo.replace(/.{60}/g, '$&\n> ');
  await page
    .getByLabel('Or paste hand-ins')
    .fill(`${again.slice(0, 70)}\nDear teacher,\n${mailed}\nThanks\n${foreign}\n${again}`);
  await page.getByRole('button', { name: 'Add the pasted text' }).click();
  await expect(page.getByText('2 graded, and 4 to look at.')).toBeVisible();
  const csv = page.waitForEvent('download');
  await page.getByRole('button', { name: 'Download the CSV' }).click();
  const text = readFileSync(await (await csv).path(), 'utf8');
  const rows = Papa.parse<Record<string, string>>(text.trim(), { header: true }).data;
  expect(
    rows.map(({ student, status, passed, source }) => [student, status, passed, source]),
  ).toEqual([
    ['', 'broken', '', 'photo.png'],
    ['Añá 1', 'graded', '2', 'ana.txt'],
    ['', 'broken', '', 'Pasted text 1, number 1'],
    ["'=bo", 'graded', '0', 'Pasted text 1, number 2'],
    ['cy', 'foreign', '', 'Pasted text 1, number 3'],
    ['AÑÁ 1', 'duplicate', '2', 'Pasted text 1, number 4'],
  ]);
  expect(rows[3]['work-items/guard feedback']).toMatch(/steps|loop/);
});

test('a bad assignment link says what is wrong', async ({ page, open }) => {
  for (const [fragment, message] of [
    ['', 'holds no assignment'],
    ['#v=3&ex=lms/conjugate', 'another version'],
    ['#v=1&title=Week+1&ex=lms/conjugate', 'cut short'],
  ]) {
    await open(`homework/${fragment}`);
    await expect(page.getByRole('alert')).toContainText(message);
  }
});
