import { readFile } from 'node:fs/promises';
import { decode } from 'fast-png';
import { figureOn } from './testing/figure';
import { expect, test } from './testing/fixtures';

test('a figure downloads as PNG, and its results as CSV and JSON', async ({ page, open }, info) => {
  await open('embed/matmul/roofline/');
  const figure = figureOn(page, 'roofline');
  const download = async (label: string) => {
    await figure.button('Download').click();
    const [file] = await Promise.all([page.waitForEvent('download'), figure.button(label).click()]);
    const path = info.outputPath(file.suggestedFilename());
    await file.saveAs(path);
    return readFile(path);
  };

  const picture = decode(await download('This frame as PNG'));
  const { width } = (await figure.root.boundingBox())!;
  expect(picture.width).toBe(2 * width);
  expect(new Set(picture.data).size).toBeGreaterThan(100);

  const { title, rows } = JSON.parse((await download('Results as JSON')).toString());
  await expect(figure.root).toContainText(title);
  expect(rows.length).toBeGreaterThan(2);
  const lines = (await download('Results as CSV')).toString().trim().split('\r\n');
  expect(lines).toHaveLength(rows.length + 1);
  expect(lines[1]).toContain(Object.values(rows[0]).join());
});
