import { readFileSync } from 'node:fs';
import { auditAsItIs } from './testing/audit';
import { setEditorText } from './testing/editor';
import { expect, test } from './testing/fixtures';

const solution = readFileSync('lessons/puzzles/changes/solution.cu', 'utf8');

test('a puzzle is failed, passed and run at full size, and the ladder shows it', async ({
  page,
  open,
}) => {
  await open('puzzles/changes/');
  const puzzle = page.locator('#changes');
  const check = puzzle.getByRole('button', { name: 'Check', exact: true });
  await puzzle.locator('[data-picture]').getByRole('slider').fill('5');
  await expect(puzzle.locator('figcaption')).toContainText(/y\[5\].*x\[5\].*x\[6\]/);

  await setEditorText(puzzle, solution.replace('i < n', 'true'));
  await check.click();
  await expect(puzzle.getByText('The smallest case that fails: n = 3, GROUP = 4')).toBeVisible();
  await expect(puzzle.locator('[data-finding=out-of-bounds]')).toContainText('Line');
  await expect(puzzle.getByText(/Out of bounds: /)).toHaveCount(1);

  await setEditorText(puzzle, solution);
  await check.click();
  await expect(puzzle.getByRole('row', { name: /Global reads/ })).toContainText(/300\s*300/);
  await puzzle.getByRole('button', { name: 'Run it at full size' }).click();
  await expect(puzzle.getByText('All 1,024,000 results match ours.')).toBeVisible();
  await auditAsItIs(page);

  await page.getByRole('banner').getByRole('link', { name: 'Puzzles' }).click();
  await expect(page.locator('[data-state=passed]')).toHaveText(/From day to day/);
});
